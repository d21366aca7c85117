// What the runner needs of its worker, taken before a program can replace it.

export const postMessage = globalThis.postMessage.bind(globalThis);
export const now = performance.now.bind(performance);
