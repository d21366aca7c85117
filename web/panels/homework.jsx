// Homework: the task as a student reads it, and the form in which a teacher sets it.
import { HOMEWORK } from "../state/fields.js";
import { useSession } from "./context.js";
import { Button, Checkbox, IconButton } from "./controls.jsx";
import { briefPlace } from "./source-column.jsx";

const dialog = () => /** @type {HTMLDialogElement | null} */ (document.getElementById("homework"));

export const setHomework = () => dialog()?.showModal();

/** @param {{place: "source" | "code"}} props */
export function Task({ place }) {
  const session = useSession();
  const { work, homework } = session;
  const { title, task } = work.maze.value;
  if (!homework.isSet.value || place !== briefPlace(session)) return null;
  return (
    <section class="lesson stack" aria-label="Homework">
      <h2>{title || "Homework"}</h2>
      {task && <p class="task">{task}</p>}
      {homework.altered.value && (
        <p class="caution">
          The mazes, or their settings, are not those that were set.{" "}
          <Button look="link" onClick={() => homework.restoreMazes()}>
            Restore them
          </Button>
        </p>
      )}
      <p class="aside">To hand it in, put your name in a comment, and press Share.</p>
    </section>
  );
}

export function HomeworkForm() {
  const { work, homework, sharing } = useSession();
  const { title, task, hideRoute, tests, starter } = work.maze.value;
  const { solver } = work.solver.value;
  /** @param {keyof typeof HOMEWORK} field */
  const typeIn = (field) => (/** @type {{currentTarget: {value: string}}} */ event) =>
    work.edit({ [field]: event.currentTarget.value }, field);
  /** Notices cannot be seen behind the form. @param {() => void} action */
  const closeAnd = (action) => () => {
    dialog()?.close();
    action();
  };
  return (
    <dialog id="homework" aria-labelledby="homework-title">
      <div class="heading">
        <h2 id="homework-title">Set this maze as homework</h2>
        <IconButton icon="close" label="Close the homework" onClick={() => dialog()?.close()} />
      </div>
      <label>
        Title
        <input type="text" value={title} onInput={typeIn("title")} />
      </label>
      <label>
        Task
        <textarea rows={3} class="prose" value={task} onInput={typeIn("task")} />
      </label>
      <div>
        <Checkbox
          label="Hide the route, and our solvers"
          checked={hideRoute}
          onChange={(hideRoute) => work.edit({ hideRoute })}
        />
        <Checkbox
          label="Test the student’s solver on every case in the text"
          checked={tests}
          onChange={(tests) => work.edit({ tests })}
        />
        {tests && (
          <p class="aside">A legal route passes, and so does a right answer without one.</p>
        )}
      </div>
      <label>
        Starting code
        <textarea
          rows={4}
          wrap="off"
          spellcheck={false}
          placeholder="Empty gives a bare def solve(grid)."
          value={starter}
          onInput={typeIn("starter")}
        />
      </label>
      {solver && solver !== starter && (
        <div class="row">
          <Button onClick={() => work.edit({ starter: solver })}>
            Start from my solver’s code
          </Button>
        </div>
      )}
      <p class="caution">
        Nothing in a link or a file is secret: a student can switch all of this off. The students’
        copy has the starting code, and none of your own.
      </p>
      <div class="row">
        <Button look="primary" onClick={closeAnd(() => sharing.shareHandout())}>
          Copy the link for students
        </Button>
        <Button onClick={closeAnd(() => sharing.saveDocument(homework.handout()))}>
          Save it as a file
        </Button>
        {homework.isSet.value && (
          <Button onClick={closeAnd(() => work.edit(HOMEWORK))}>Remove the homework</Button>
        )}
      </div>
    </dialog>
  );
}
