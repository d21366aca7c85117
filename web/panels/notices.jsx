import { dismiss, notices } from "../state/notices.js";
import { Button, IconButton } from "./controls.jsx";

export function Notices() {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {Object.entries(notices.value).map(([topic, { text, trouble, actions = [] }]) => (
        <div
          key={topic}
          class={trouble ? "notice trouble" : "notice"}
          role={trouble ? "alert" : undefined}
        >
          <p>{text}</p>
          {actions.map(({ label, run }) => (
            <Button
              key={label}
              onClick={() => {
                dismiss(topic);
                run();
              }}
            >
              {label}
            </Button>
          ))}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(topic)} />
        </div>
      ))}
    </section>
  );
}
