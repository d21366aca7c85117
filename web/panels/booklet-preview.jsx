// One page of the booklet, just as it will be printed. A click shows it at its real size.

import { useMemo, useRef } from "preact/hooks";
import { useSession } from "./context.js";
import { IconButton } from "./controls.jsx";

export function Preview() {
  const { booklet } = useSession();
  const [printed, failure] = [booklet.preview.value, booklet.failure.value];
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const svg = printed?.content ?? "";
  const url = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  if (!printed)
    return (
      <section class="preview" aria-label="Preview">
        <p class={failure ? "warning" : "aside"} role="status">
          {failure || "Making the mazes…"}
        </p>
      </section>
    );
  const sheet = <img src={url} alt={`Page ${printed.page + 1} of the booklet`} />;
  return (
    <section class="preview" aria-label="Preview" aria-busy={booklet.busy.value}>
      <button
        type="button"
        class="sheet"
        title="Enlarge"
        onClick={() => dialog.current?.showModal()}
      >
        {sheet}
      </button>
      <Pager {...printed} />
      <div role="status">
        {printed.warnings.map((warning) => (
          <p key={warning} class="warning">
            {warning}
          </p>
        ))}
      </div>
      <dialog ref={dialog} aria-label="Enlarged preview">
        <div class="heading">
          <Pager {...printed} />
          <IconButton
            icon="close"
            label="Close the preview"
            onClick={() => dialog.current?.close()}
          />
        </div>
        <div class="real-size">{sheet}</div>
      </dialog>
    </section>
  );
}

/** @param {{page: number, pages: number}} props */
function Pager({ page, pages }) {
  const { booklet } = useSession();
  /** @param {number} by */
  const turn = (by) => {
    booklet.page.value = (Math.min(booklet.page.peek(), pages - 1) + by + pages) % pages;
  };
  return (
    <div class="row pager">
      <IconButton icon="back" label="Previous page" onClick={() => turn(-1)} />
      Page {page + 1} of {pages}
      <IconButton icon="forward" label="Next page" onClick={() => turn(1)} />
    </div>
  );
}
