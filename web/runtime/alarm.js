// Interrupts a Python that is past its time, which is far quicker than starting another.

const SIGALRM = 14;
/** A program may catch the first, and Python needs quiet between them to tidy up. */
const AGAIN_MS = 50;

/**
 * Pyodide polls its "interrupt buffer" for signals. A real one needs shared memory, and so headers
 * that static hosts do not send; this one reads the clock instead.
 * @param {number} seconds
 */
export function alarmAfter(seconds) {
  let due = performance.now() + seconds * 1000;
  return {
    get 0() {
      if (performance.now() < due) return 0;
      due = performance.now() + AGAIN_MS;
      return SIGALRM;
    },
    set 0(_) {},
  };
}
