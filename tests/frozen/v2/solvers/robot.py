# ruff: noqa
# fmt: off
while not at_goal():
    if not wall_left():
        turn_left()
    elif wall_ahead():
        if wall_right():
            turn_right()
        turn_right()
    forward()
