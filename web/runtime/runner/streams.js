// A run's standard streams, and the way to end it early.

const MAX_COMPLAINT = 20_000;

/** Thrown through the program, to end it. */
export class Stop {
  /** @param {import("./worker.js").Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

/** @param {string} error which limit of the browser was met */
export const inconclusive = (error) => /** @type {const} */ ({ stopped: "inconclusive", error });

export const STACK_GAVE_OUT = inconclusive(
  "The browser's stack gave out: it allows only some thousands of nested calls.",
);

/** Chromium's words and Safari's, then Firefox's. @param {unknown} error */
export const isStackOverflow = (error) =>
  error instanceof Error && /^Maximum call stack|^too much recursion/.test(error.message);

export class Streams {
  output = "";
  complaint = "";
  #maxOutput;

  /**
   * @param {string} input
   * @param {number} maxOutput
   */
  constructor(input, maxOutput) {
    this.input = input;
    this.#maxOutput = maxOutput;
  }

  /** @param {string} text */
  print(text) {
    this.output += text;
    if (this.output.length <= this.#maxOutput) return;
    this.output = this.output.slice(0, this.#maxOutput);
    throw new Stop({ stopped: "output-limit" });
  }

  /** The end is kept, since that is where a crash is told. @param {string} text */
  complain(text) {
    this.complaint += text;
    if (this.complaint.length > 2 * MAX_COMPLAINT)
      this.complaint = this.complaint.slice(-MAX_COMPLAINT);
  }
}
