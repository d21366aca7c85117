// What a check found: the failing input first, and then its cause.
import { useEffect, useRef } from "preact/hooks";
import { titleIn } from "../state/overrides.js";
import { useSession } from "./context.js";
import { Button } from "./controls.jsx";
import { Fix } from "./fix.jsx";
import { Outputs } from "./outputs.jsx";
import { Offered } from "./problem.jsx";

/** @typedef {{finding: import("../state/checking.js").Finding}} Props */

const OUTCOMES = /** @type {Record<string, string>} */ ({ accepted: "solved", inconclusive: "" });

/** @param {Props} props */
export function Finding({ finding }) {
  const { checking, catalog } = useSession();
  if (checking.doubtsGuess.value) return <WhichProblem finding={finding} />;
  const likelier = checking.likelier.value;
  const warns = checking.guessed.value && Boolean(finding.failing || likelier.length);
  return (
    <>
      {warns && (
        <p class="caution">
          No Problem is chosen, so this is a check as {titleIn(catalog.problems, finding.exercise)}.
          If you are solving another, choose it, or tick “My problem is not listed”.
        </p>
      )}
      {likelier.length > 0 && <CheckAs problems={likelier} />}
      <Verdict finding={finding} isIntroduced={warns} />
    </>
  );
}

/** @param {{problems: import("../bridge.js").ProblemEntry[]}} props */
function CheckAs({ problems }) {
  const { checking } = useSession();
  return (
    <Offered problems={problems} verb="Check it as" onChoose={(name) => checking.runAs(name)} />
  );
}

/** @param {Props} props */
function WhichProblem({ finding }) {
  const { checking, judging } = useSession();
  const [guess] = judging.named([finding.exercise]);
  // A fix would show that the guess was right, so unless the text speaks against it, wait for one.
  const isSearching = finding.search === "unfinished" && checking.progress.value;
  if (isSearching && !checking.likelier.value.length) return null;
  return (
    <>
      <p class="caution">
        <strong>Which problem is this for?</strong> None is chosen, and it fails as {guess.title}.
        Choose yours, or tick “My problem is not listed”.
      </p>
      <CheckAs problems={[...new Set([...judging.suggestions.value, guess])]} />
      <details>
        <summary>How it failed there</summary>
        <div class="stack">
          <Verdict finding={finding} isIntroduced />
        </div>
      </details>
    </>
  );
}

/** @param {Props & {isIntroduced: boolean}} props whether its problem has been named already */
function Verdict({ finding, isIntroduced }) {
  const { verdict, summary, input, expected, got, printed, failing, exercise } = finding;
  const { checking, answers, catalog } = useSession();
  const isUnsaid = exercise !== answers.problem.value?.name && !isIntroduced;
  const checkedAs = exercise && isUnsaid && titleIn(catalog.problems, exercise);
  const heading = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useEffect(
    () => heading.current?.closest("section")?.scrollIntoView({ block: "nearest" }),
    [summary],
  );
  return (
    <>
      <p
        ref={heading}
        data-outcome={checking.outdated.value ? "" : (OUTCOMES[verdict] ?? "unreachable")}
      >
        <strong>{summary}</strong>{" "}
        {checkedAs && <span class="aside">(Checked as {checkedAs}) </span>}
        {checking.outdated.value && (
          <span class="aside">(Before your last change. Run again.)</span>
        )}
      </p>
      <Meant finding={finding} />
      <Cause finding={finding} />
      {input !== null && <Outputs texts={{ Input: input, Expected: expected, Got: got }} />}
      {printed && <Outputs texts={{ "It printed": printed }} />}
      {failing && <Watch />}
      <Fix finding={finding} />
    </>
  );
}

/** @param {Props} props */
function Meant({ finding: { meant, meantLanguage } }) {
  const { catalog, languages, checking } = useSession();
  if (!(meant || meantLanguage) || checking.outdated.value) return null;
  const title = titleIn(
    meantLanguage ? catalog.languages : catalog.problems,
    meantLanguage || meant,
  );
  // Another language is only chosen, since its Run may download Clang.
  const choose = () => (meantLanguage ? languages.choose(meantLanguage) : checking.runAs(meant));
  return (
    <p class="caution">
      Did you mean {title}?{" "}
      <Button look="link" onClick={choose}>
        Choose it
      </Button>
    </p>
  );
}

/** @param {Props} props */
function Cause({ finding: { diagnosis, pattern, failing, meant, mending, search } }) {
  const isUnknown = failing && !(diagnosis || meant || mending) && search !== "unfinished";
  const unknown = "The cause is unknown: it matches none of the mistakes that Check can name.";
  const text = [diagnosis, isUnknown && unknown, pattern].filter(Boolean).join(" ");
  return text ? <p class="cause">{text}</p> : null;
}

/** Only Python can be stepped through. */
function Watch() {
  const { replaying, languages } = useSession();
  return languages.own.value.runtime === "python" ? (
    <Button onClick={() => replaying.watchFailure()}>Watch it go wrong</Button>
  ) : (
    <Button onClick={() => replaying.openFailure()}>Show this maze</Button>
  );
}
