import { embedded, home } from "../state/keeping.js";
import { Help } from "./help.jsx";
import { JudgeOutput } from "./judge.jsx";
import { Notices } from "./notices.jsx";
import { Reading } from "./reading.jsx";
import { Result } from "./result.jsx";
import { Scenarios } from "./scenarios.jsx";
import { Side } from "./side.jsx";
import { Stage } from "./stage.jsx";
import { TextBox } from "./text-box.jsx";
import { TopBar } from "./top-bar.jsx";

export function App() {
  if (embedded) {
    return (
      <main class="embedded">
        <Notices />
        <Stage />
        <div class="heading">
          <Result />
          <a href={home() + location.hash} target="_blank" rel="noopener">
            Open in Mazewalk
          </a>
        </div>
      </main>
    );
  }
  return (
    <>
      <TopBar />
      <Notices />
      <main>
        <div class="source">
          <TextBox />
          <Result />
          <Scenarios />
          <Reading />
          <JudgeOutput />
        </div>
        <Stage />
        <Side />
      </main>
      <Help />
    </>
  );
}
