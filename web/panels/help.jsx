import { isSingleFile } from "../runtime/embedded-data.js";
import { saveFile } from "../runtime/outputs.js";
import { useSession } from "./context.js";
import { Button, IconButton } from "./controls.jsx";

const SHORTCUTS = [
  ["Space", "Play or pause"],
  ["← →", "Step back or forward"],
  ["F9", "In the code: set or clear a breakpoint"],
  ["Escape, then Tab", "Leave the code"],
  ["Home, End", "First or last step"],
  ["[ ]", "Slower or faster"],
  ["+ − 0", "Zoom in, zoom out, fit"],
  ["Shift + arrows", "Move the cursor on the picture"],
  ["Page Up, Page Down", "Move the cursor between levels"],
  ["Enter", "Click the cell under the cursor"],
  ["W A S D", "With Wall or Erase: switch that cell’s thin walls"],
  ["Arrows", "In a walk: take a step"],
  ["Ctrl + Z, Ctrl + Y", "Undo or redo a change to the maze"],
  ["Escape", "Close a menu, put a tool down, or leave a presentation"],
  ["?", "This help"],
];

const dialog = () => /** @type {HTMLDialogElement | null} */ (document.getElementById("help"));

export const showHelp = () => dialog()?.showModal();

export function Help() {
  const { site } = useSession();
  return (
    <dialog id="help" aria-labelledby="help-title">
      <div class="heading">
        <h2 id="help-title">Mazewalk</h2>
        <IconButton icon="close" label="Close help" onClick={() => dialog()?.close()} />
      </div>
      <p>
        Paste or drop a maze as you found it: a character grid, a matrix from source code or a
        spreadsheet, a wall drawing, a Moving AI map, a photograph, or a Dungeon Master input. Real
        Python solves it in your browser, and nothing leaves your computer.
      </p>
      <p>
        The tools at the picture’s edge draw on the maze, and its text follows; <strong>New</strong>{" "}
        begins a blank one. With no tool in hand, dragging S or E only asks “what if?”; on a touch
        screen, tap it and then its new place. Cells are (row, column) or (level, row, column), from
        0. Your earlier work, and homework by link, are under <strong>File</strong>.
      </p>
      <p>
        <strong>Problem</strong> answers a judge’s input as that judge would.{" "}
        <strong>Options</strong> adds rules, such as keys, portals, ice and fire.
      </p>
      <p>
        <strong>Code</strong> steps through the solver line by line; type in it, and your copy runs.
        Click a line’s number, or a cell, for a breakpoint. <strong>Race</strong> compares solvers.{" "}
        <strong>Check</strong> finds where your own solution fails. <strong>Make</strong> generates,
        walks and prints mazes. <strong>View</strong> has the text size, the theme and a mode for a
        projector.
      </p>
      <table>
        <caption>Keys</caption>
        <tbody>
          {SHORTCUTS.map(([keys, action]) => (
            <tr key={keys}>
              <th scope="row">
                <kbd>{keys}</kbd>
              </th>
              <td>{action}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {isSingleFile(site) ? (
          <Button look="link" onClick={() => saveFile("notices.txt", site.notices ?? "")}>
            Licences
          </Button>
        ) : (
          <a href="notices.txt" target="_blank" rel="noopener">
            Licences
          </a>
        )}
      </p>
    </dialog>
  );
}
