"""Changing a solver, stepping through it, and homework."""

import pytest
from playwright.sync_api import expect

from mazewalk.examples import EXAMPLES
from support.samples import DUNGEONS, SEALED

FORK = "S..\n.#.\n##E"
FROM_NOTHING = """\
def solve(grid):
    routes = [[grid.start]]
    for route in routes:
        if route[-1] in grid.goals:
            return route
        seen = {one[-1] for one in routes}
        routes += [route + [to] for to in grid.neighbours(route[-1]) if to not in seen]
"""
CLIPPED = """() => [...document.querySelectorAll(".side, .side .cm-scroller")].some(
  (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)"""


def lesson(app, title, program):
    app.choose("Examples", title)
    expect(app.canvas).to_have_attribute("data-showing", program)
    expect(app.solver).to_be_visible()
    app.settle()  # until the editor has measured its lines, their numbers stand beside others


def test_a_solver_is_broken_mended_raced_and_shared(app, visit):
    lesson(app, "Reach the target", "lesson-append-pop")
    expect(app.slider).to_have_value("0")
    app.edit_line("path.pop()", "pass")
    app.says("Not a route: move 14, from (2, 7) to (1, 0), jumps.")
    expect(app.algorithm).to_have_value("mine")
    app.seek("end")
    assert app.colour(1, 0, 0.5) == "breach"
    app.click("Changes")
    expect(app.page.locator(".cm-deletedChunk")).to_have_text("path.pop()")
    app.click("Changes")

    app.edit_line("pass", "path.pip()")
    app.says("Line 20: AttributeError")
    expect(app.page.locator(".error-line")).to_have_text("path.pip()")
    app.edit_line("path.pip()", "del path[-1]")
    app.says("Solved in 13 steps")

    app.click("Race")
    expect(app.page.locator(".lane figcaption strong")).to_have_text(
        ["Breadth-first search", "A*", "Mine"]
    )
    expect(app.page.get_by_role("row", name="Mine")).to_contain_text("shortest")
    app.click("Code")
    other = visit(app.share()).ready()
    other.says("Mine has not run")
    expect(other.solver).to_contain_text("del path[-1]")
    expect(other.slider).to_have_attribute("max", "0")
    other.click("Run this code")
    other.says("Solved in 13 steps")
    other.click("Reset")
    expect(other.solver).to_contain_text("path.pop()")
    other.page.keyboard.press("Control+Z")
    expect(other.solver).to_contain_text("del path[-1]")
    app.page.reload()
    app.says("Solved in 13 steps")
    expect(app.solver).to_contain_text("del path[-1]")


def test_a_solver_from_nothing_is_drawn_and_runaways_end(app):
    app.paste(FORK, "4 steps")
    app.watch("mine")
    app.write_solver("def solve(grid):\n    while True:\n        pass")
    app.says("while True")
    app.write_solver("def solve(grid):\n    return sum(range(10**12))")
    app.click("Stop")
    app.says("Stopped")
    app.write_solver(FROM_NOTHING)
    app.says("Solved in 4 steps")
    app.seek("end")
    assert [app.colour(1, 0), app.colour(0, 1, 0.5)] == ["visited", "route"]


def test_breakpoints_variables_and_the_call_tree(app):
    lesson(app, "Rat in a maze", "lesson-rat")
    app.page.locator(".cm-lineNumbers").get_by_text("17", exact=True).click()
    expect(app.page.locator(".cm-lineNumbers .breakpoint")).to_have_text("17")
    app.choose("Speed", "1000")
    app.click("Play")
    expect(app.line).to_have_text("solution[x][y] = 0")
    expect(app.button("Play")).to_be_visible()
    expect(app.variables.get_by_role("listitem").filter(has_text="x =")).to_have_text("x = 5")
    assert [app.colour(4, 0, right=0.7), app.colour(3, 1)] == ["stack", "floor"]
    app.click("Step out")
    expect(app.variables).to_contain_text("run(5, 0) returned False")
    calls = app.page.get_by_role("region", name="Call tree")
    dead_end = calls.get_by_role("button", name="(5, 0) → False").first
    expect(dead_end).to_have_attribute("data-state", "failed")
    dead_end.hover()
    expect(app.page.locator(".read-out")).to_have_text("row 5, column 0")
    calls.get_by_role("button", name="(2, 0)", exact=True).click()
    expect(app.page.locator(".narration")).to_have_text("Call run(2, 0).")

    app.click("Clear the breakpoints")
    app.canvas.click(position=app.point(3, 2))
    app.click("Break here", "Next breakpoint")
    expect(app.page.locator(".narration")).to_have_text("Call run(3, 2).")


def test_a_breakpoint_stays_on_its_line_while_the_code_changes(app):
    lesson(app, "Rat in a maze", "lesson-rat")
    app.page.locator(".cm-lineNumbers").get_by_text("17", exact=True).click()
    app.edit_line("rows, columns =", "rows = len(maze)\n    columns = len(maze[0])")
    expect(app.page.locator(".breakpoint")).to_have_text("18")
    expect(app.canvas).to_have_attribute("data-showing", "mine")
    expect(app.line).to_have_text("solution[x][y] = 0")
    app.watch("bfs")
    expect(app.page.locator(".breakpoint")).to_have_count(0)


def test_a_built_in_solver_steps_by_line_and_skips_its_probe(app):
    app.paste(FORK, "4 steps")
    app.click("Code")
    app.watch("bfs")
    expect(app.page.locator(".probe-line").first).to_contain_text("probe.")
    app.seek(0)
    lines = set()
    for _ in range(14):
        app.click("Step into")
        lines.add(app.line.inner_text().strip())
    assert len(lines) > 6 and not any(line.startswith("probe.") for line in lines)
    expect(app.variables).to_contain_text("cell = (")


def test_a_replaced_solver_opens_from_earlier_work(app):
    lesson(app, "Reach the target", "lesson-append-pop")
    app.edit_line("path.pop()", "path.reverse()")
    app.says("Not a route")
    app.watch("lesson-visited")
    app.edit_line("visited[x][y] = True", "visited[x][y] = 1")
    expect(app.button("Back to my last solver")).to_be_visible()
    expect(app.notices).to_be_empty()
    app.earlier_work().filter(has_text="+ path.reverse()").click()
    expect(app.solver).to_contain_text("path.reverse()")


def test_no_lesson_is_clipped_at_1280_by_720(visit):
    app = visit(viewport={"width": 1280, "height": 720}).ready()
    for example in EXAMPLES:
        for program in example.programs:
            app.choose("Examples", example.title)
            app.watch(program.name)
            app.seek(60)
            app.settle()
            assert not app.page.evaluate(CLIPPED), program.name


@pytest.mark.parametrize(("width", "height"), [(853, 480), (390, 664)])  # 150% zoom, and a phone
def test_the_maze_the_line_and_play_are_in_view_together(visit, width, height):
    app = visit(viewport={"width": width, "height": height}).ready()
    lesson(app, "Rat in a maze", "lesson-rat")
    app.click("Forward", "Forward")
    line = app.page.locator(".narration code")
    expect(line).to_have_text(app.line.inner_text().strip())
    for part in (app.canvas, line, app.button("Play")):
        expect(part).to_be_in_viewport(ratio=1)
    app.click("Race")
    expect(app.page.get_by_role("table")).to_be_visible()
    expect(app.page.locator(".boards canvas").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(  # the student's screen
    ("width", "height"), [pytest.param(1366, 768, marks=pytest.mark.thorough), (390, 664)]
)
def test_homework_goes_out_and_comes_back(app, visit, width, height):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.paste(SEALED + DUNGEONS, "Trapped!")
    app.watch("mine")
    app.write_solver(f"{FROM_NOTHING}# the model answer")
    app.unfold("File")
    app.click("Set it as homework…")
    form = app.page.get_by_role("dialog")
    expect(form).to_contain_text("Nothing in a link or a file is secret")
    form.get_by_label("Title").fill("<b>Week 3</b>")
    form.get_by_label("Task").fill("Find the way out.")
    form.get_by_label("Starting code").fill("def solve(grid):\n    return None")
    for box in form.get_by_role("checkbox").all():
        box.check()
    app.click("Copy the link for students")
    expect(app.notices).to_contain_text("is copied")

    link = app.page.evaluate("navigator.clipboard.readText()")
    student = visit(link, viewport={"width": width, "height": height}).ready()
    expect(student.page.get_by_role("region", name="Homework")).to_contain_text("<b>Week 3</b>")
    expect(student.solver).to_have_text("def solve(grid):    return None")
    student.says("Mine has not run")
    expect(student.page.locator("main")).not_to_contain_text("Escaped")
    student.click("Run this code")
    student.says("Passes 1 of 3 tests")
    student.write_solver(FROM_NOTHING)
    student.says("Passes 3 of 3 tests")
    student.page.evaluate("scrollTo(0, 0)")
    score = student.page.get_by_text("Passes 3 of 3 tests").filter(visible=True).first
    expect(score).to_be_in_viewport(ratio=1)

    student.unfold("File")
    app.open_files(student.download("Save everything as a file"))
    app.click("Run this code")
    app.says("Passes 3 of 3 tests")
    expect(app.solver).not_to_contain_text("the model answer")
