import { useSession } from "./context.js";
import { Help } from "./help.jsx";
import { HomeworkForm } from "./homework.jsx";
import { NewMaze } from "./new-maze.jsx";
import { Notices } from "./notices.jsx";
import { PhotoStage } from "./photo-stage.jsx";
import { Result } from "./result.jsx";
import { Side } from "./side.jsx";
import { SourceColumn, sourcePlace } from "./source-column.jsx";
import { Stage } from "./stage.jsx";
import { TopBar } from "./top-bar.jsx";

export function App() {
  return useSession().embedded ? <Embedded /> : <Playground />;
}

function AnyStage() {
  return useSession().photo.isOpen.value ? <PhotoStage /> : <Stage />;
}

function Embedded() {
  const { sharing, answers, photo } = useSession();
  const doubted = (photo.isOpen.value ? photo.traced : answers.opened).value?.doubts.length;
  return (
    <main class="embedded">
      <Notices />
      <AnyStage />
      <div class="heading">
        <Result />
        <a href={sharing.home + location.hash} target="_blank" rel="noopener">
          {doubted ? "The reading is in doubt: open" : "Open"} in Mazewalk
        </a>
      </div>
    </main>
  );
}

function Playground() {
  const place = sourcePlace(useSession());
  return (
    <>
      {place !== "hidden" && <TopBar />}
      {place !== "beside" && <Notices />}
      <main data-source={place}>
        {place === "hidden" && <h1 class="unseen">Mazewalk</h1>}
        <SourceColumn />
        <div class="workspace">
          <AnyStage />
          <Side />
        </div>
      </main>
      <Help />
      <HomeworkForm />
      <NewMaze />
    </>
  );
}
