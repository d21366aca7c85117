"""The corpus's programs, with words that a finding of each one's fault must have."""

import csv

WORDS = {
    "dungeon_debug_print.py": "Extra output",
    "dungeon_prompt.py": "A prompt is printed",
    "dungeon_shared_rows.py": "Shared rows",
    "dungeon_no_blank_line.py": "the blank line",
    "dungeon_queue_kept.py": "left over from the previous case",
    "dungeon_marks_late.py": "marked too late",
    "dungeon_stack.py": "q.popleft()",
    "dungeon_first_path.py": "first path found",
    "dungeon_wrong_bound.py": "range(C)",
    "kata_two_directions.py": "never moves up or left",
    "kata_no_marks.py": "Nothing is marked",
    "kata_joined_key.py": "Two cells have one key",
    "binary_endless.py": "Nothing leaves the queue",
    "binary_prints.py": "A blocked start is ignored",
    "binary_no_up_left.py": "never moves up and left",
    "labyrinth_backwards.py": "route is backwards",
    "exit_memo.py": "A memo on a depth-first search",
    "rat_unsorted.py": "not sorted",
}
NAMED_BY_THE_FIX = [
    "dungeon_stack.py",
    "dungeon_wrong_bound.py",
    "kata_no_marks.py",
    "binary_endless.py",
]
ACCEPTED = [
    "dungeon_open0.py",
    "dungeon_fileinput.py",
    "binary_no_imports.py",
    "binary_recursive.py",
]


def expected_of(corpus, name):
    """Its problem, and the verdicts that it may get."""
    with (corpus / "programs/expected.tsv").open() as file:
        [row] = [row for row in csv.DictReader(file, delimiter="\t") if row["file"] == name]
    return row["problem"], row["verdict"].split(" or ")
