from playwright.sync_api import expect

from support.samples import DUNGEONS, VERDICTS

FORK = "S..\n.#.\n##E"
COLOURS_DRAWN = """canvas => {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const {data} = copy.getImageData(0, 0, canvas.width, canvas.height);
  let orange = 0;
  for (let at = 0; at < data.length; at += 4) {
    orange += data[at] > 150 && data[at + 1] < 110 && data[at + 2] < 60;
  }
  return orange;
}"""


def state(app):
    return app.picture(), app.line.inner_text(), app.page.locator(".side ol").inner_text()


def test_picture_line_and_stack_move_together(app):
    app.paste(FORK, "4 steps")
    app.click("Code")
    app.choose("Unit of stepping", "events")
    app.watch("dfs-backtracking")
    expect(app.solver).to_be_visible()
    app.seek(0)
    app.click("Next backtrack")
    expect(app.page.locator(".narration")).to_have_text("(1, 0) is a dead end: back to (0, 0).")
    assert "probe.backtrack(cell)" in state(app)[1]
    expect(app.page.locator(".tok-keyword").first).to_be_visible()
    before = state(app)
    app.click("Forward", "Forward")
    stack = app.page.get_by_label("Stack").get_by_role("listitem")
    expect(stack).to_have_text(["(0, 2)", "(0, 1) tried U D L R", "(0, 0) tried U D L R"])
    assert "probe.enter(cell)" in state(app)[1]
    app.click("Back", "Back")
    assert state(app) == before
    stack.first.hover()
    expect(app.page.locator(".read-out")).to_have_text("row 0, column 0")
    app.click("Jump to the goal")
    expect(app.page.locator(".path")).to_contain_text("RRDD")


def test_the_heap_a_cell_s_history_and_distances(app):
    app.paste(FORK, "4 steps")
    app.click("Code")
    app.choose("Unit of stepping", "events")
    app.watch("astar")
    app.seek(4)
    heap = app.page.get_by_label("Heap").get_by_role("listitem")
    expect(heap).to_have_text(["(0, 1) g 1 h 3 f 4", "(1, 0) g 1 h 3 f 4"])
    app.canvas.click(position=app.point(0, 2))
    expect(app.page.locator(".narration")).to_contain_text("reached at step 6, from (0, 1)")
    app.click("Jump there")
    expect(app.slider).to_have_value("6")
    app.unfold("Options")
    pictures = {app.picture()}
    for overlay in ("numbers", "heat"):
        app.choose("Distances", overlay)
        pictures.add(app.picture())
    assert len(pictures) == 3
    app.choose("Heuristic", "double-manhattan")
    app.says("overestimates")


def test_no_way_out(app):
    app.paste("S..#.E\n.###..", "Removing 1 wall would open a route: at (0, 3)")
    app.seek("end")
    assert [app.colour(1, 0), app.colour(0, 4), app.colour(0, 3, 0.5)] == [
        "region",
        "floor",
        "breach",
    ]


def test_the_race_and_its_link(app, visit):
    app.paste("S..\n...\n..E", "4 steps")
    app.click("Race")
    app.page.get_by_label("explicit stack").check()
    expect(app.page.locator(".lane canvas")).to_have_count(3)
    expect(app.page.get_by_role("row", name="explicit stack")).to_contain_text("+100%")
    expect(app.page.locator(".standings tbody tr")).to_have_count(18)
    app.click("Steps", "Steps ↑")
    expect(app.page.locator(".standings tbody tr").first).to_contain_text("+100%")
    assert "\nbfs,solved,4,4,9,3,0\n" in app.download("Save as CSV").read_text()
    app.seek(7)
    other = visit(app.share())
    expect(other.page.locator(".lane canvas")).to_have_count(3)
    expect(other.slider).to_have_value("7")


def test_the_3d_view_draws_the_route_and_its_link_restores_it(app, visit):
    app.paste(DUNGEONS, VERDICTS[0])
    app.seek("end")
    app.click("3D")
    app.choose("Level shown", "1")
    other = visit(app.share())
    expect(other.page.get_by_label("Level shown")).to_have_value("1")
    other.says(VERDICTS[0])
    for step, holds in (("end", "> 200"), (1, "=== 0")):
        app.seek(step)
        app.page.wait_for_function(
            f"canvas => ({COLOURS_DRAWN})(canvas) {holds}", arg=app.canvas.element_handle()
        )


def test_without_webgl_the_levels_stay(visit, server):
    no_webgl = """const real = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "2d" ? real.call(this, kind) : null;
    };"""
    app = visit(script=no_webgl, color_scheme="dark")  # where rock and wall differ
    app.paste(DUNGEONS, VERDICTS[0])
    app.click("3D")
    expect(app.page.get_by_text("no WebGL")).to_be_visible()
    assert app.colour(0, 3) == "wall"
    key = app.page.get_by_role("list", name="Legend").locator("li", has_text="wall")
    expect(key.locator(".swatch")).to_contain_class("wall")
