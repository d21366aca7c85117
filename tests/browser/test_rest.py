"""The page starts without most of its library, and gets the rest when something needs it."""

from playwright.sync_api import expect

from support.samples import GRID

GBK = "迷宫\nＳ．．Ｅ".encode("gbk")
WITH_FRACTIONS = """from fractions import Fraction
def solve(grid):
    route = [grid.start]
    while route[-1] not in grid.goals:
        route.append(max(grid.neighbours(route[-1])) * int(Fraction(3, 3)))
    return route
"""


def is_rest(path):
    return "/rest-" in path


def test_text_is_solved_without_the_rest_and_what_needs_it_waits_for_a_retry(visit, server):
    server.refuse = is_rest
    app = visit()
    app.paste(GRID, "5 steps")
    app.watch("dfs-stack")
    app.paste("S#E", "No route")
    assert not any(map(is_rest, server.requests))

    app.open_files({"name": "g.txt", "mimeType": "", "buffer": GBK})
    alert = app.page.get_by_role("alert")
    expect(alert).to_contain_text("A part of Mazewalk did not download")
    app.click("Code")
    app.write_solver(WITH_FRACTIONS)
    app.paste("S...E", "Running the solver")
    app.try_again(server)
    app.says("4 steps")
    expect(app.result).not_to_contain_text("Running")
    expect(app.page.locator('.boards [data-showing="mine"]')).to_be_attached()
    expect(app.result).not_to_contain_text("Error")
    expect(app.algorithm).to_have_value("mine")
    expect(alert).to_have_count(0)

    app.open_files({"name": "g.txt", "mimeType": "", "buffer": GBK})
    app.says("3 steps")
    expect(app.text).to_have_value(GBK.decode("gbk"))
