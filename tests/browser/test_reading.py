import csv

from playwright.sync_api import expect

FAMILIES = [
    "pastes/dungeon_notepad_utf16.txt",
    "pastes/emoji.txt",
    "pastes/spreadsheet_semicolons.csv",
    "leetcode/lc1926_ex2.txt",
    "pacman/mediumMaze.lay",
    "drawings/mazy_mice_6x18.txt",
    "drawings/svvu_spaced_15x15.txt",
    "amazeing42/rowan_row_col.txt",
    "images/markers_63423.jpg",
    "images/meiro_transparent.png",
    "images/mikepound_braid200.png",
]


def test_a_file_of_each_family(app, corpus):
    with (corpus / "expected.tsv").open() as file:
        steps = {row["file"]: row["steps"] for row in csv.DictReader(file, delimiter="\t")}
    for name in [*FAMILIES, "dungeon/uva532_13cases.in"]:
        app.open_files(corpus / name)
        expect(app.page.locator(".file-name")).to_have_text(name.split("/")[1])
        app.says(f" in {steps[name].split()[0]} ")
    expect(app.result.get_by_role("listitem")).to_have_count(13)


def test_doubts_and_unknown_symbols(app):
    doubts = app.page.get_by_role("region", name="Doubts about the reading")
    app.paste("m = [[0,0,0],[1,1,0],[0,0,0]]\nfindPath(0, 0, 0, 2, m)", "2 steps")
    doubts.get_by_role("button", name="Solved in 6 steps").click()
    app.says("6 steps")
    expect(doubts).to_be_hidden()
    app.page.reload()
    app.says("6 steps")
    app.overrides.filter(has_text="Ends as column, row").click()
    doubts.get_by_role("button", name="As it is now").click()
    expect(doubts).to_be_hidden()
    app.says("2 steps")

    app.paste("S 1 0 0\n0 1 1 0\n0 0 1 E", "5 steps")
    expect(app.overrides).to_have_count(0)
    app.unfold("Read it another way")
    app.page.get_by_label("Flip walls and floor").click()
    app.says("Unreachable")

    app.paste("S?.\n#~E", "'?' is unknown")
    expect(app.page.get_by_role("img", name="unknown symbols marked: ? ~")).to_be_visible()
    app.choose("~ is", "wall")
    expect(
        app.page.get_by_role("img", name="unknown symbols marked: ?", exact=False)
    ).to_be_visible()
    app.choose("? is", "open")
    app.says("3 steps")

    app.paste('<svg><path stroke="#000" d="M0 0H50V20H0zM0 10H40"/></svg>', "5 steps")
    expect(app.reading).to_contain_text("SVG of straight lines, 2×5")


def test_scenarios(app):
    files = {
        "m.map.scen": "version 1\n0 m.map 3 2 0 0 2 0 2\n0 m.map 3 2 2 1 1 0 1.41\n",
        "m.map": "type octile\nheight 2\nwidth 3\nmap\n...\n@..\n",
    }
    app.open_files(*({"name": n, "mimeType": "", "buffer": t.encode()} for n, t in files.items()))
    expect(app.page.get_by_text("Published length 2; ours 2. They agree.")).to_be_visible()
    app.page.get_by_label("Scenario, of 2").fill("2")
    expect(app.page.get_by_text("Published length 1.41; ours 1.414.")).to_be_visible()


def test_a_gbk_file_after_a_failed_download(visit, server):
    server.refuse = lambda path: "chardet" in path
    app = visit().ready()
    app.open_files({"name": "g.txt", "mimeType": "", "buffer": "迷宫\nＳ．Ｅ".encode("gbk")})
    expect(app.notices).to_contain_text("A part of Mazewalk did not download")
    app.try_again(server)
    app.says("2 steps")
    expect(app.reading).to_contain_text("GBK")

    squares = "■■■■■\n■S□□■\n■■■□■\n■E□□■\n■■■■■"  # too few kinds for chardet
    app.open_files({"name": "h.txt", "mimeType": "", "buffer": squares.encode("gbk")})
    doubt = app.page.get_by_role("region", name="Doubt about the encoding")
    expect(doubt).to_contain_text("read as Windows-1252")
    app.choose("Read the file as", "GBK")
    app.says("6 steps")
    expect(doubt).to_be_hidden()


def test_lost_rows_come_back_with_a_click(app):
    app.paste("2 3 2\nS.\n.#\n\n.E\n0 0 0", "rows made only of # were lost")
    app.click("Put them back above")
    app.says("Escaped in 3 minute(s).")


def test_each_assumption_is_a_control_and_links_keep_it(app, visit):
    app.paste("[[0,2,0],[0,1,0],[0,0,0]] start = [0,0] end = [0,2]", "2 steps")
    app.unfold("Read it another way")
    app.choose("2 is", "wall")
    app.says("6 steps")
    app.page.get_by_label("Swap row and column").check()
    app.says("2 steps")
    app.click("Set the goal")
    app.canvas.click(position=app.point(1, 2))
    app.says("5 steps")
    visit(app.share()).says("5 steps")
    app.page.get_by_label("Flip walls").check()
    app.says("is a wall")
    app.choose("Format", "dungeon")
    app.says("no maze in the format Dungeon Master")


def test_a_pasted_picture(app):
    app.page.evaluate("""async () => {
      const canvas = new OffscreenCanvas(5, 3);
      const pen = canvas.getContext("2d");
      pen.fillRect(0, 0, 5, 3);
      pen.fillStyle = "white";
      pen.fillRect(0, 1, 5, 1);
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([await canvas.convertToBlob()], "image.png"));
      dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
    }""")
    app.says("4 steps")
