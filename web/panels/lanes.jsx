// A race's boards, each under its caption.
import { useRef } from "preact/hooks";
import { count, number } from "../state/cells.js";
import { showsFirstLayer } from "../state/scene.js";
import { rem } from "../views/appearance.js";
import { arrangeLanes } from "../views/lanes.js";
import { BoardView } from "./board-view.jsx";
import { useSession } from "./context.js";
import { useSize } from "./use-size.js";

/** While the racers run again, their lanes stay: one of them may be under the user's hand. */
export function useLaneCount() {
  const { answers, playback, work } = useSession();
  const lanes = useRef(0);
  const { length } = playback.players.value;
  if (work.view.value.panel !== "race") lanes.current = 0;
  else if (length || !answers.searching.value) lanes.current = length;
  return lanes.current;
}

/** @param {{lanes: number}} props */
export function Lanes({ lanes }) {
  const session = useSession();
  const { answers, playback, work } = session;
  const oneLayer = work.view.value.layers || showsFirstLayer(session);
  const players = playback.players.value;
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [levels, rows, columnsOfMaze] = answers.maze.value.shape;
  const room = useSize(box);
  const slots = levels * (oneLayer ? 1 : answers.layers.value.length);
  const { columns, captionLines, captionHeight, boardHeight } = arrangeLanes(
    [slots, rows, columnsOfMaze],
    lanes,
    room,
    rem.value,
  );
  return (
    <div
      ref={box}
      class="lanes"
      style={{ "--columns": columns }}
      data-caption-lines={captionLines}
      data-titled={levels > 1 || answers.layers.value.length > 1}
    >
      {Array.from({ length: lanes }, (_, lane) => (
        <figure
          key={lane}
          class="lane"
          style={{ gridTemplateRows: `${captionHeight}px ${boardHeight}px` }}
        >
          {players[lane] ? <Caption player={players[lane]} /> : <figcaption />}
          <div>
            <BoardView lane={lane} />
          </div>
        </figure>
      ))}
    </div>
  );
}

/** @param {{player: import("../state/player.js").Player}} props */
function Caption({ player }) {
  const { step } = useSession().playback;
  const { title, answer } = player.trace;
  const result =
    answer?.steps === null
      ? answer.outcome.replace("-", " ")
      : answer && count(answer.steps, "step");
  return (
    <figcaption>
      <strong title={title}>{title}</strong>
      <span>
        {result && step.value >= player.length && `${result}, done at ${number(player.length)}`}
      </span>
    </figcaption>
  );
}
