export const GRID = "S.#.\n#.#.\n#..E\n"; // 5 steps
export const OTHER = "S...\n###.\nE...\n"; // 8 steps
export const CORNERS = "Input: grid = [[0,1],[1,0]]\n"; // only a diagonal gets through
export const DUNGEON = "1 3 3\nS##\n#E#\n###\n\n2 1 2\nS.\n\n#E\n\n0 0 0\n";
export const DUNGEON_VERDICTS = ["Trapped!", "Escaped in 2 minute(s)."];
