// Tells an edit of a program from another program in its place.

/**
 * @param {string} code
 * @param {number} removed how many of its characters
 */
export const isMostOf = (code, removed) => removed > code.trim().length / 2;
