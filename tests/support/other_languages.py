"""Right solutions in C, C++, Java and JavaScript: SCRIPTS for one problem, FUNCTIONS for another.
Each tests its bounds on one line, with `r < 0 ||` first, which is easy to break."""

SCRIPT_PROBLEM, FUNCTION_PROBLEM = "baekjoon-2178", "leetcode-1091"

SCRIPTS = {
    "c": r"""#include <stdio.h>

char grid[100][101];
int steps[100][100], queue[10000], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main(void) {
    int rows, columns, head = 0, tail = 1;
    scanf("%d %d", &rows, &columns);
    for (int i = 0; i < rows; i++) scanf("%s", grid[i]);
    steps[0][0] = 1;
    while (head < tail) {
        int row = queue[head] / 100, column = queue[head] % 100;
        head++;
        for (int d = 0; d < 4; d++) {
            int r = row + dr[d], c = column + dc[d];
            if (r < 0 || c < 0 || r >= rows || c >= columns) continue;
            if (grid[r][c] != '1' || steps[r][c]) continue;
            steps[r][c] = steps[row][column] + 1;
            queue[tail++] = r * 100 + c;
        }
    }
    printf("%d\n", steps[rows - 1][columns - 1]);
    return 0;
}
""",
    "cpp": r"""#include <iostream>
#include <queue>
using namespace std;

char grid[100][101];
int steps[100][100], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main() {
    int rows, columns;
    cin >> rows >> columns;
    for (int i = 0; i < rows; i++) cin >> grid[i];
    queue<pair<int, int>> todo;
    todo.push({0, 0});
    steps[0][0] = 1;
    while (!todo.empty()) {
        auto [row, column] = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++) {
            int r = row + dr[d], c = column + dc[d];
            if (r < 0 || c < 0 || r >= rows || c >= columns) continue;
            if (grid[r][c] != '1' || steps[r][c]) continue;
            steps[r][c] = steps[row][column] + 1;
            todo.push({r, c});
        }
    }
    cout << steps[rows - 1][columns - 1] << "\n";
}
""",
    "java": """import java.util.*;

public class Main {
    static int[][] steps = new int[100][100], ways = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt();
        char[][] grid = new char[rows][];
        for (int i = 0; i < rows; i++) grid[i] = in.next().toCharArray();
        Queue<int[]> todo = new ArrayDeque<>();
        todo.add(new int[] {0, 0});
        steps[0][0] = 1;
        while (!todo.isEmpty()) {
            int[] at = todo.poll();
            for (int[] way : ways) {
                int r = at[0] + way[0], c = at[1] + way[1];
                if (r < 0 || c < 0 || r >= rows || c >= columns) continue;
                if (grid[r][c] != '1' || steps[r][c] > 0) continue;
                steps[r][c] = steps[at[0]][at[1]] + 1;
                todo.add(new int[] {r, c});
            }
        }
        System.out.println(steps[rows - 1][columns - 1]);
    }
}
""",
    "javascript": r"""const file = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const [size, ...grid] = require("fs").readFileSync(file).toString().trim().split("\n");
const [rows, columns] = size.split(" ").map(Number);
const steps = grid.map(() => Array(columns).fill(0));
const todo = [[0, 0]];
steps[0][0] = 1;
for (const [row, column] of todo) {
  for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const r = row + dr, c = column + dc;
    if (r < 0 || c < 0 || r >= rows || c >= columns) continue;
    if (grid[r][c] !== "1" || steps[r][c]) continue;
    steps[r][c] = steps[row][column] + 1;
    todo.push([r, c]);
  }
}
console.log(steps[rows - 1][columns - 1]);
""",
}

FUNCTIONS = {
    "c": """int shortestPathBinaryMatrix(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize, head = 0, tail = 1, *queue = calloc(n * n, sizeof(int));
    if (grid[0][0]) return -1;
    grid[0][0] = 1;
    while (head < tail) {
        int row = queue[head] / n, column = queue[head] % n;
        head++;
        if (row == n - 1 && column == n - 1) return grid[row][column];
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = column - 1; c <= column + 1; c++) {
                if (r < 0 || c < 0 || r >= n || c >= gridColSize[0]) continue;
                if (grid[r][c]) continue;
                grid[r][c] = grid[row][column] + 1;
                queue[tail++] = r * n + c;
            }
    }
    return -1;
}
""",
    "cpp": """class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0]) return -1;
        queue<pair<int, int>> todo;
        todo.push({0, 0});
        grid[0][0] = 1;
        while (!todo.empty()) {
            auto [row, column] = todo.front();
            todo.pop();
            if (row == n - 1 && column == n - 1) return grid[row][column];
            for (int r = row - 1; r <= row + 1; r++)
                for (int c = column - 1; c <= column + 1; c++) {
                    if (r < 0 || c < 0 || r >= n || c >= n) continue;
                    if (grid[r][c]) continue;
                    grid[r][c] = grid[row][column] + 1;
                    todo.push({r, c});
                }
        }
        return -1;
    }
};
""",
    "java": """class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] != 0) return -1;
        Queue<Pair<Integer, Integer>> todo = new LinkedList<>();
        todo.add(new Pair<>(0, 0));
        grid[0][0] = 1;
        while (!todo.isEmpty()) {
            int row = todo.peek().getKey(), column = todo.poll().getValue();
            if (row == n - 1 && column == n - 1) return grid[row][column];
            for (int r = row - 1; r <= row + 1; r++)
                for (int c = column - 1; c <= column + 1; c++) {
                    if (r < 0 || c < 0 || r >= n || c >= n) continue;
                    if (grid[r][c] != 0) continue;
                    grid[r][c] = grid[row][column] + 1;
                    todo.add(new Pair<>(r, c));
                }
        }
        return -1;
    }
}
""",
    "javascript": """var shortestPathBinaryMatrix = function(grid) {
    const n = grid.length, todo = [[0, 0]];
    if (grid[0][0]) return -1;
    grid[0][0] = 1;
    for (const [row, column] of todo) {
        if (row === n - 1 && column === n - 1) return grid[row][column];
        for (let r = row - 1; r <= row + 1; r++)
            for (let c = column - 1; c <= column + 1; c++) {
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                if (grid[r][c]) continue;
                grid[r][c] = grid[row][column] + 1;
                todo.push([r, c]);
            }
    }
    return -1;
};
""",
}
