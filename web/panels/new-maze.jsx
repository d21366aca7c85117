// Asks what kind of blank maze to open, and how large.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "./context.js";
import { Button, IconButton, SizeFields } from "./controls.jsx";

const isAsking = signal(false);
const size = signal([1, 10, 15]);

export const askForNewMaze = () => {
  isAsking.value = true;
};

export const NewMaze = () => (isAsking.value ? <Dialog /> : null);

function Dialog() {
  const { drawing } = useSession();
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  /** @param {boolean} thin */
  const open = (thin) => {
    drawing.openBlank(size.peek(), thin);
    dialog.current?.close();
  };
  return (
    <dialog
      ref={dialog}
      aria-labelledby="new-title"
      onClose={() => {
        isAsking.value = false;
      }}
    >
      <div class="heading">
        <h2 id="new-title">A blank maze</h2>
        <IconButton icon="close" label="Cancel" onClick={() => dialog.current?.close()} />
      </div>
      <SizeFields
        size={size.value}
        onChange={(chosen) => {
          size.value = chosen;
        }}
      />
      <div class="kinds">
        <Button onClick={() => open(false)}>
          <svg viewBox="0 0 5 3" aria-hidden="true">
            <path d="M1 0h1v2H1zM3 1h2v1H4v1H3z" fill="var(--wall)" />
          </svg>
          Blocks
        </Button>
        <Button onClick={() => open(true)}>
          <svg viewBox="0 0 5 3" aria-hidden="true">
            <path d="M1 0v2h1M2 1h2v1M3 1v2" fill="none" stroke="var(--wall)" stroke-width="0.12" />
          </svg>
          Thin walls
        </Button>
      </div>
      <p class="aside">Undo brings back the maze that you have now.</p>
    </dialog>
  );
}
