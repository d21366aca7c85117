"""The wall follower, as a robot to program."""

from .example import Example, Program

_LEFT_HAND = """\
# The robot can feel: wall_left(), wall_ahead(),
# wall_right(), at_goal(). It can act:
# turn_left(), turn_right(), forward().
while not at_goal():
    if not wall_left():
        turn_left()
        forward()
    elif not wall_ahead():
        forward()
    else:
        turn_right()
"""

LESSON = Example(
    "Wall follower",
    "A robot keeps one hand on the wall and walks: no stack, no map.",
    """\
+---+---+---+---+---+---+---+
| S     |               |   |
+---+   +   +---+---+   +   +
|       |                   |
+   +---+   +---+---+   +---+
|           |       |       |
+   +---+   +   +   +---+   +
|   |           |   |       |
+   +   +   +---+---+   +---+
|   |   |                 E |
+---+---+---+---+---+---+---+
""",
    programs=[Program("lesson-robot", "Robot: left hand", _LEFT_HAND)],
    tries=[
        "Swap left and right everywhere. Which hand is quicker here?",
        "Delete the `forward()` after `turn_left()`.",
        "Drag the E to (2, 3), among walls that touch no others.",
    ],
)
