import pytest
from playwright.sync_api import expect

from mazewalk import read
from mazewalk.problems import PROBLEMS
from mazewalk.problems.judging import judge
from support.solutions import LEVELS_TOUCH, REACH, RIGHT
from support.unlisted import ISLANDS, ISLANDS_SAMPLE, NO_DIAGONALS

RIGHT_AND_DOWN = """\
def solve_maze(maze):
    n = len(maze)
    marks = [[0] * n for _ in maze]
    def go(i, j):
        if i == n or j == n or maze[i][j]:
            return 0
        marks[i][j] = int(i == j == n - 1 or go(i + 1, j) or go(i, j + 1))
        return marks[i][j]
    if not go(0, 0):
        print("No solution exists!")
        return False
    print(*marks, sep="\\n")
    return True
"""


@pytest.fixture
def app(app):
    app.click("Check")
    return app


def test_from_pasted_code_to_the_replay(app):
    app.check(LEVELS_TOUCH, "The levels run into each other")
    app.click("Watch it go wrong")
    expect(app.page.locator(".side")).to_contain_text("but the answer is")
    app.seek("end")
    expect(app.variables).to_contain_text("answer = 1")
    expect(app.line).to_have_text("break")
    app.click("End the replay")
    expect(app.line).to_have_count(0)
    expect(app.page.get_by_label("Your solution")).to_contain_text("import deque")
    app.choose("Problem", "baekjoon-2178")  # to which that case means nothing
    expect(app.text).to_have_value(PROBLEMS["baekjoon-2178"].example)


def test_a_fix_is_shown_in_stages_and_can_be_taken_back(app):
    editor, marked = app.page.get_by_label("Your solution"), app.page.locator(".side .error-line")
    app.choose("Problem", "baekjoon-2178")
    app.check(RIGHT["baekjoon-2178"].replace("popleft()", "pop()"), "A small edit makes it pass")
    hint = app.finding.locator(".fix strong")
    expect(hint).to_have_count(0)
    expect(marked).to_have_count(0)
    app.click("Show the line")
    expect(hint).to_be_visible()
    expect(marked).to_contain_text("pop()")
    expect(app.finding.locator("ins")).to_have_count(0)
    app.click("Show the change")
    expect(app.finding.locator("ins")).to_contain_text("popleft()")
    expect(app.finding.locator("mark")).to_have_text(["pop", "popleft"])
    app.click("Apply the change")
    expect(app.button("Take it back")).to_be_focused()
    app.click("Take it back")
    expect(editor).not_to_contain_text("popleft")
    app.click("Apply the change", "Run")
    expect(app.finding).to_contain_text("Accepted")
    editor.press("ControlOrMeta+z")
    expect(editor).to_contain_text(".pop()")


def test_the_search_for_a_fix_can_be_stopped(app):
    app.choose("Problem", "baekjoon-2178")
    hopeless = RIGHT["baekjoon-2178"].replace("print(", "print(7, 7, 3 * ")
    app.check(hopeless, "Wrong answer")
    app.click("Stop it")
    expect(app.finding).to_contain_text("The search for a fix was stopped")
    expect(app.finding).to_contain_text("Expected")


def test_nothing_survives_from_one_run_to_the_next(app):
    for reader in ("open(0).readline", "__import__('fileinput').input().__next__"):
        app.choose("Problem", "baekjoon-2178")
        code = RIGHT["baekjoon-2178"].replace("input()", "input().strip()")
        app.check(f"input = {reader}\n{code}", "Accepted")


def test_the_maze_in_the_text_box_is_checked_and_shrunk(app):
    app.choose("Problem", "baekjoon-2178")
    app.check(RIGHT["baekjoon-2178"] + "assert m != 11", "The maze in the text box was left out")
    app.paste("7 11\n" + "11111111111\n" * 7, "16 steps")  # which leaves the Problem behind
    expect(app.page.get_by_text("As a plain maze:")).to_be_visible()
    app.click("Run")
    expect(app.finding).to_contain_text("Your own input fails, and so does the one below")
    assert app.finding.get_by_label("Input").input_value().startswith("2 11\n")


def test_with_no_problem_a_script_is_checked_as_the_one_whose_sample_it_reads(app):
    app.check("print(1 / 0)", "Which problem is this for? None is chosen, and it fails as Dungeon")
    expect(error := app.finding.get_by_text("ZeroDivisionError")).to_be_hidden()
    app.unfold("How it failed there")
    expect(error).to_be_visible()
    app.text.fill("4 2\n1 0 -1 0\n0 0 0 1\n")
    expect(app.page.locator(".side")).to_contain_text("Use Baekjoon 7576")
    app.check(RIGHT["baekjoon-7576"].replace("print(", "print(1 + "), "as Baekjoon 7576")
    expect(app.finding.get_by_text("Wrong answer. Your own input passes")).to_be_visible()


def test_a_guess_that_the_next_script_fails_is_asked_about(app):
    app.text.fill(PROBLEMS["baekjoon-2206"].example)
    app.check(RIGHT["baekjoon-2206"], "Checked as Baekjoon 2206")
    app.text.fill("3 4\n1101\n0111\n0001\n")
    app.check(RIGHT["baekjoon-2178"].replace("print(", "print(-1 + "), "Which problem is this for?")
    expect(app.finding.get_by_text("Wrong answer")).to_be_hidden()
    app.finding.get_by_role("button", name="Check it as Baekjoon 2178").click()
    expect(app.finding.get_by_text("Steps counted instead of cells")).to_be_visible()

    app.text.fill(PROBLEMS["baekjoon-2206"].example)
    app.check(RIGHT["baekjoon-2178"], "Accepted")
    expect(app.finding).to_contain_text("No Problem is chosen, so this is a check as Baekjoon 2178")
    expect(app.finding.get_by_role("button", name="Check it as Baekjoon 2206")).to_be_visible()


@pytest.mark.thorough
def test_a_syntax_error_is_marked_and_another_problem_is_suggested(app):
    app.choose("Problem", "baekjoon-2178")
    app.check("n = 1\nif n\n    print(n)", "Compile error")
    expect(app.page.locator(".side .error-line")).to_have_text("if n")
    app.check(RIGHT["baekjoon-1261"], "Did you mean Baekjoon 1261")
    app.click("Choose it")
    expect(app.finding).to_contain_text("Accepted", timeout=120_000)


def test_an_unlisted_problem_travels_in_a_link(app, visit):
    app.page.get_by_label("My problem is not listed").check()
    app.page.get_by_label("Sample input").fill(ISLANDS_SAMPLE)
    app.page.get_by_label("An accepted solution").fill(ISLANDS)
    app.page.get_by_label("Your solution").fill(NO_DIAGONALS)
    other = visit(app.share()).ready()
    other.page.reload()
    other.ready().click("Run")
    expect(other.finding).to_contain_text("Wrong answer. This input cannot be made smaller")
    expect(other.finding).to_contain_text("limits and promises are not known")


def test_a_replaced_sample_is_kept_as_earlier_work(app):
    sample = app.page.get_by_label("Sample input")
    app.page.get_by_label("My problem is not listed").check()
    sample.fill(ISLANDS_SAMPLE)
    app.page.get_by_label("An accepted solution").fill(ISLANDS)
    sample.fill("1 2\nSE")
    app.page.reload()
    app.ready().earlier_work().filter(has_text="with the sample “3 2").click()
    expect(sample).to_have_value(ISLANDS_SAMPLE)


@pytest.mark.thorough
def test_right_solutions_are_accepted_and_can_be_stepped_through(app):
    app.choose("Problem", "reach")
    app.check(REACH, "Accepted: all")
    app.click("Step through it on this maze")
    expect(app.page.locator(".side")).to_contain_text("which is right")
    app.seek(2)
    assert app.colour(2, 2) == "floor"
    app.seek("end")
    assert app.colour(2, 2) == "stack"


@pytest.mark.thorough
def test_the_rat_is_checked_with_the_chosen_moves(app):
    app.paste("00000\n10000\n00000\n01111\n00000", "10 steps")
    app.choose("Problem", "rat")
    app.unfold("Options")
    app.choose("Moves", "right-down")
    app.page.keyboard.press("Escape")
    app.check(RIGHT["rat"], "It moves in all four directions")
    app.check(RIGHT_AND_DOWN, "Accepted")
    app.click("Step through it on this maze")
    expect(app.page.locator(".side")).to_contain_text("No solution exists! – which is right")
    app.says("Unreachable")


def test_an_endless_loop_is_mended_in_the_same_python(app):
    app.choose("Problem", "baekjoon-2178")
    app.page.wait_for_selector("iframe[sandbox]", state="attached")
    started = []
    app.page.on("frameattached", lambda frame: started.append(frame))
    app.check(RIGHT["baekjoon-2178"].replace("queue.popleft()", "queue[0]"), "Time limit")
    expect(app.finding).to_contain_text("A small edit makes it pass", timeout=120_000)
    assert len(started) <= 1  # the next check's


@pytest.mark.thorough
def test_runaways_leave_the_page_and_the_code_intact(app):
    deep = "import sys, functools\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda n: n and f(n - 1))\nf(50000)"
    for code, words in {
        "while True: print(1234567890)": "Output limit",
        "x = [0] * 10**9": "Memory limit",
        deep: "Inconclusive",
        "while True: pass": "Time limit",
    }.items():
        app.check(code, words)
    expect(app.page.get_by_label("Your solution")).to_have_text("while True: pass")
    app.paste("S.E", "2 steps")


def test_code_from_a_link_waits_and_reaches_neither_network_nor_storage(app, visit, server):
    probe = f"""
import js
def blocked(attempt):
    try:
        attempt()
    except Exception:
        return "blocked"
def request():
    call = js.XMLHttpRequest.new()
    call.open("GET", "{server.url}from-the-sandbox", False)
    call.send()
raise SystemExit(str([blocked(x) for x in (request, lambda: js.indexedDB.open("x"), lambda: js.caches.keys())]))
"""
    app.page.get_by_label("Your solution").fill(probe)
    other = visit(app.share()).ready()
    expect(other.page.get_by_label("Your solution")).to_contain_text("import js")
    other.says("5 steps")
    expect(other.finding).to_be_empty()
    expect(other.button("Stop it")).to_have_count(0)
    other.click("Run")
    expect(other.finding).to_contain_text("['blocked', 'blocked', 'blocked']")
    assert not any("from-the-sandbox" in path for path in server.requests)


def test_a_program_that_is_run_elsewhere(app):
    app.unfold("Run it yourself")
    text = app.download("Download all the cases").read_text()
    lines = [ruling.output for ruling in judge(PROBLEMS["dungeon"], read(text))]
    output, side = app.page.get_by_label("Your program’s output"), app.page.locator(".side")
    output.fill("\n".join(lines))
    expect(side).to_contain_text(f"Right on {len(lines)} cases")
    output.fill("\n".join([*lines[:6], "<b>42</b>", *lines[7:]]))
    expect(side).to_contain_text("Case 7 is the first that differs")
    app.download("Download all the cases")
    expect(output).to_be_empty()
    app.paste("2 3\nA.#\n..B", "3 steps")
    app.choose("Problem", "cses-labyrinth")
    output.fill("YES\n3\nRRD")
    expect(side).to_contain_text("Move 2 of the route, R from (0, 1), is not possible")
    assert app.colour(0, 1, 0.5) == "breach"


@pytest.mark.thorough
def test_a_problem_is_found_by_searching_and_comes_with_its_example(app):
    search = app.page.get_by_role("searchbox")
    choice = app.page.get_by_role("combobox", name="Problem")
    search.fill("baekjoon wall")
    expect(choice.get_by_role("option", name="Baekjoon")).to_have_count(1)
    search.fill("no such thing")
    expect(app.page.locator(".problem")).to_contain_text("No problem has")
    search.fill("2206")
    search.press("Enter")
    expect(choice).to_have_value("baekjoon-2206")
    expect(choice.get_by_role("option")).to_have_count(len(PROBLEMS) + 1)
    expect(app.page.locator(".statement")).to_contain_text("You may break one wall")
    app.click("Open its example")
    app.says("The answer is 8 cells")
    app.check(RIGHT["baekjoon-2206"].replace("seen[y][x][used]", "seen[y][x][0]"), "Wrong answer")
    app.click("Watch it go wrong")
    expect(app.page.locator(".side")).to_contain_text("Your program gives -1 – but the answer is")


def test_a_first_visit_gets_the_chosen_problem_s_example(visit):
    app = visit().ready()
    app.click("Check")
    app.choose("Problem", "baekjoon-2206")
    app.says("The answer is 8 cells")


def test_a_pasted_input_or_solution_suggests_its_problem(app):
    app.paste("maze = [[0,0,0]], start = [0,0], destination = [0,1]", "1 step")
    expect(app.button("Use LeetCode 490: The Maze")).to_be_visible()
    app.click("Use LeetCode 505: The Maze II")
    app.says("The answer is -1")
    app.write_solution(RIGHT["leetcode-994"])
    app.click("Use LeetCode 994: Rotting Oranges", "Run")
    expect(app.finding).to_contain_text("Accepted", timeout=120_000)
