// The one Problem choice, and what its judge expects for the text.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Cancelled } from "../runtime/python.js";
import { asFailure } from "./answers.js";
import { MAZE, NO_PROBLEM } from "./fields.js";

/** @typedef {import("../bridge.js").JudgeOutput | {trouble: string}} Ruling */

/** @type {import("../bridge.js").Recognised} */
const UNRECOGNISED = { problems: [], language: "", acceptedLanguage: "" };

export class Judging {
  #session;
  /** Moved ends and another reading are no part of it: the judge sees only the text. */
  #key = computed(() => {
    const { revision, problem, moves, lostRows } = this.#session.answers.question.value;
    return JSON.stringify([revision, problem, moves, lostRows, this.problem.value?.name]);
  });
  /** @type {import("@preact/signals").Signal<{key: string, ruling?: Ruling}>} */
  #last = signal({ key: "" });

  /** The problem that the user last chose, for whichever maze. */
  #lastChosen = signal("");
  /** The problems whose input a reading has turned out to be. */
  #fitting = signal(
    /** @type {{opened: import("../bridge.js").Opened | null, names: string[]} | null} */ (null),
  );
  /** What the program in Check shows: the problems whose function it has, and its language. */
  recognised = signal(UNRECOGNISED);
  /** Until that is up to date. @type {Promise<void>} */
  recognising = Promise.resolve();

  /** Those whose input the text is, best first, while it is read as a plain maze. */
  suggestions = computed(() => {
    const fitting = this.#fitting.value;
    const holds = this.#undecided.value && fitting?.opened === this.#session.answers.opened.value;
    return this.named(holds ? fitting.names : []);
  });
  /** The problem that the user last chose, if it best fits the text that has replaced its maze. */
  continued = computed(() => {
    const chosen = this.#lastChosen.value;
    return this.suggestions.value[0]?.name === chosen ? chosen : "";
  });
  /** Those that the program seems to be for, unless it is already checked as one of them. */
  suggestionsForCode = computed(() => {
    const names = this.recognised.value.problems;
    return this.named(names.includes(this.#session.checking.exercise.value.name) ? [] : names);
  });
  #undecided = computed(() => {
    const { answers, work } = this.#session;
    const decided = answers.problem.value || work.maze.value.problem || work.example.value;
    return answers.settled.value && !decided;
  });
  /** A problem leaves with its maze, but a student's next paste is often for the same one. */
  #likely = computed(() => {
    const { work, checking } = this.#session;
    const coding = work.isOwnCode(work.program.value.code);
    return this.#lastChosen.value || (coding ? checking.writtenFor.value.name : "");
  });
  /** The user's program, while Check shows it. */
  #code = computed(() => {
    const { work } = this.#session;
    const { code } = work.program.value;
    return work.view.value.panel === "check" && work.isOwnCode(code) ? code : "";
  });
  #accepted = computed(() => {
    const { unlisted, accepted } = this.#session.work.program.value;
    return unlisted ? accepted : "";
  });
  /** The problem that poses the maze: the chosen one, unless the text is not its input. */
  problem = computed(() => {
    const { answers, catalog } = this.#session;
    const name = answers.outdated.value ? "" : answers.current.value?.problem;
    return catalog.problems.find((problem) => problem.name === name);
  });
  ruling = computed(() =>
    this.#last.value.key === this.#key.value ? this.#last.value.ruling : undefined,
  );

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  start() {
    const { answers, python } = this.#session;
    effect(() => {
      const [undecided, likely] = [this.#undecided.value, this.#likely.value];
      const opened = answers.opened.value;
      untracked(async () => {
        if (!undecided) return python.cancel("problems_of_text");
        const request = { question: answers.question.peek(), likely };
        const names = await python.ask("problems_of_text", request).catch(() => null);
        if (names) this.#fitting.value = { opened, names };
      });
    });
    effect(() => {
      const [code, accepted] = [this.#code.value, this.#accepted.value];
      this.recognising = untracked(async () => {
        const asking = code || accepted ? python.ask("recognise", { code, accepted }) : null;
        const found = (await asking?.catch(() => null)) ?? UNRECOGNISED;
        if (code === this.#code.peek() && accepted === this.#accepted.peek())
          this.recognised.value = found;
      });
    });
    effect(() => {
      const [key, ready] = [this.#key.value, answers.upToDate.value];
      untracked(() => {
        if (key === this.#last.peek().key) return;
        python.cancel("judge_output");
        this.#last.value = { key: ready ? key : "" };
        // After the search has been asked for, since listing every path can take long.
        if (ready) setTimeout(() => key === this.#last.peek().key && this.ask());
      });
    });
  }

  /** @param {string[]} names */
  named(names) {
    const { problems } = this.#session.catalog;
    return names.flatMap((name) => problems.filter((problem) => problem.name === name));
  }

  async ask() {
    const { answers, python } = this.#session;
    const problem = this.problem.peek()?.name;
    if (!problem) return;
    const asked = { key: this.#key.peek() };
    this.#last.value = asked;
    const ruling = await python
      .ask("judge_output", { question: answers.question.peek(), problem })
      .catch((error) => ({
        trouble: error instanceof Cancelled ? "Stopped." : asFailure(error).message,
      }));
    if (this.#last.peek() === asked) this.#last.value = { ...asked, ruling };
  }

  /**
   * A problem sets the symbols, the rules, the moves, the order and the ends.
   * @param {string} name or "" for none
   */
  choose(name) {
    const { answers, catalog, checking, work } = this.#session;
    this.#lastChosen.value = name;
    if (!name) return work.edit({ problem: answers.problem.peek()?.detected ? NO_PROBLEM : "" });
    const { format, symbols, flip, swap, assume, rules, moves, order, start, goal } = MAZE;
    const cleared = { format, symbols, flip, swap, assume, rules, moves, order, start, goal };
    const [inCheck, [problem]] = [work.view.peek().panel === "check", this.named([name])];
    batch(() => {
      // One who came to check a program has no use for our welcome, or another problem's cases.
      const ours = [catalog.examples[0].text, ...catalog.problems.map(({ example }) => example)];
      const failing = checking.finding.peek()?.failing;
      if (failing && failing.problem !== name) ours.push(failing.text);
      if (inCheck && ours.includes(work.maze.peek().text)) this.openExample(problem);
      else work.edit({ problem: name, ...cleared });
      if (inCheck) work.setProgram({ exercise: name });
    });
  }

  /** @param {import("../bridge.js").ProblemEntry} problem */
  openExample({ name, example }) {
    this.#lastChosen.value = name;
    this.#session.work.open({ text: example, problem: name, name: `${name}.in` });
  }
}

/**
 * The problems that have every word of the query in their site, number, title or name.
 * @template {{keywords: string}} Problem
 * @param {Problem[]} problems
 * @param {string} query
 */
export function matching(problems, query) {
  /** Signs part words, and so does the step to a number: "BOJ2206". @param {string} text */
  const words = (text) => text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
  const wanted = words(tellingParts(query.trim()));
  return problems.filter(({ keywords }) => {
    const joined = words(keywords).join(""); // so that "adventofcode" is found
    return wanted.every((word) => joined.includes(word));
  });
}

/** Of a web address, its site and the part that names the problem. @param {string} query */
function tellingParts(query) {
  const [, host, path] = query.match(/^(?:https?:\/\/)?([\w-]+\.[\w.-]+)\/([^\s?#]*)\S*$/) ?? [];
  if (!host) return query;
  const [site] = host.split(".").sort((a, b) => b.length - a.length);
  const page = path.replace(/\/(description|editorial|solutions|submissions)\b.*|\/$/, "");
  return `${site} ${page.split("/").at(-1)}`;
}
