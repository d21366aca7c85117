// Notices take room of their own, and so never cover anything.
import { useEffect, useRef } from "preact/hooks";
import { REMARK } from "../state/drawing.js";
import { screenLayout } from "../views/appearance.js";
import { useSession } from "./context.js";
import { Button, IconButton } from "./controls.jsx";

/** @param {{underText?: boolean}} props whether to show those about a paste, or all the others */
export function Notices({ underText = false }) {
  const shown = Object.entries(useSession().notices.shown.value).filter(
    ([topic]) => topic !== REMARK && (topic === "paste") === underText,
  );
  return (
    <section
      class={underText ? "paste-notices" : "notices"}
      aria-label={underText ? "About the paste" : "Notices"}
      aria-live="polite"
    >
      <StuckDownload underText={underText} />
      {shown.map(([topic, notice]) => (
        <Notice key={topic} topic={topic} notice={notice} />
      ))}
    </section>
  );
}

/**
 * It cannot be dismissed, because something is waiting for it.
 * @param {{underText: boolean}} props a phone's text is far from the notices, and gets a reminder
 */
function StuckDownload({ underText }) {
  const { download } = useSession();
  if (!download.stuck.value || (underText && screenLayout.value !== "narrow")) return null;
  if (underText)
    return (
      <p class="caution">
        Mazewalk is waiting for the connection.{" "}
        <Button look="link" onClick={() => download.retry()}>
          Try again
        </Button>
      </p>
    );
  const text =
    "A part of Mazewalk did not download. Check the connection. If it is fine, reload the page.";
  const actions = [{ label: "Try again", run: () => download.retry() }];
  return <Notice notice={{ text, trouble: true, actions }} />;
}

/** @param {{topic?: string, notice: import("../state/notices.js").Notice}} props */
function Notice({ topic, notice }) {
  const { notices } = useSession();
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [notice]);
  const { text, trouble, actions = [] } = notice;
  return (
    <div
      ref={box}
      class={trouble ? "notice trouble" : "notice"}
      role={trouble ? "alert" : undefined}
    >
      <p>{text}</p>
      <div class="row">
        {actions.map(({ label, run }) => (
          <Button
            key={label}
            onClick={() => {
              if (topic) notices.dismiss(topic);
              run();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
      {topic && <IconButton icon="close" label="Dismiss" onClick={() => notices.dismiss(topic)} />}
    </div>
  );
}
