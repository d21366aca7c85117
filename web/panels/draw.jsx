import { useSession } from "./context.js";
import { Button, NumberField, SizeFields } from "./controls.jsx";

export function Draw() {
  const { answers, drawing, pointer } = useSession();
  const [{ tool }, { brushCost }] = [pointer, drawing];
  const { shape, walls } = answers.maze.value;
  const tools = {
    "": "Move",
    wall: "Wall",
    erase: "Erase",
    cost: "Terrain",
    ...(walls && shape[0] > 1 && { stairs: "Stairs" }),
    start: "Start",
    goal: "Goal",
  };
  return (
    <>
      <div class="row">
        {Object.entries(tools).map(([name, label]) => (
          <Button
            key={name}
            pressed={tool.value === name}
            onClick={() => {
              tool.value = name;
            }}
          >
            {label}
          </Button>
        ))}
      </div>
      {tool.value === "cost" && (
        <NumberField
          label="Cost"
          value={brushCost.value}
          min={1}
          onChange={(cost) => {
            brushCost.value = cost;
          }}
        />
      )}
      <p class="aside">
        Pick a tool, then click or drag on the picture; the text follows. S and E can always be
        dragged. By keyboard, the arrows move a cursor on the picture, and Enter paints
        {walls && "; W, A, S and D switch the cell’s walls"}.
      </p>
      {!answers.outdated.value && (
        <SizeFields size={shape} onChange={(size) => drawing.resize(size)} />
      )}
    </>
  );
}
