import { useSession } from "./context.js";
import { Help } from "./help.jsx";
import { HomeworkForm } from "./homework.jsx";
import { Notices } from "./notices.jsx";
import { Result } from "./result.jsx";
import { Side } from "./side.jsx";
import { SourceColumn, sourcePlace } from "./source-column.jsx";
import { Stage } from "./stage.jsx";
import { TopBar } from "./top-bar.jsx";

export function App() {
  return useSession().embedded ? <Embedded /> : <Playground />;
}

function Embedded() {
  const { sharing, answers } = useSession();
  const doubted = answers.opened.value?.doubts.length;
  return (
    <main class="embedded">
      <Notices />
      <Stage />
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
          <Stage />
          <Side />
        </div>
      </main>
      <Help />
      <HomeworkForm />
    </>
  );
}
