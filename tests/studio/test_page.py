"""Setting, authoring and solving, in Chromium against the real server."""

import json
import re

import pytest

import support
from cli.harness import PIGEONS, RULES
from gridrules.kinds.registry import SUPPORTS, VALUES
from gridrules.model.validation import validate
from studio.driving import Server

MINES = {"genre": "minesweeper", "rows": 2, "cols": 3}
# Its one loop is the rim.
MASYU = {"genre": "masyu", "rows": 3, "cols": 3, "clues": {"circles": ["b . .", ". . .", ". . b"]}}
LATIN = {"genre": "sudoku", "rows": 4, "cols": 4, "given": {"digits": [". . 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1"]}}
OWN = "%! Shade a cell.\n%@ genre Own\n%@ answer black: marks\n{ black(C) } :- cell(C).\n"


def test_setting_from_the_first_clue_to_the_file(studio):
    studio.open(MINES)
    assert studio.status()[0] == "multiple"
    studio.type((1, 1), "0")
    assert "2 places still open" in studio.status()[1]
    studio.type((1, 2), "3")
    state, text = studio.status()
    assert (state, "These 2 clues" in text) == ("none", True)
    assert studio.page.locator(".washes .conflict").count() == 1
    studio.keys("Control+z", "2")
    state, text = studio.status()
    assert (state, "easy" in text, "Every clue is needed" in text) == ("unique", True, True)
    studio.keys("ArrowDown", "2")
    assert "2 spare clues" in studio.status()[1]
    studio.keys("Control+z", "Control+z", "Control+Shift+z")
    studio.reload()
    assert studio.saved()["clues"] == {"numbers": ["0 2 .", ". . ."]}


def test_solving_a_loop_with_a_mistake_and_a_hint(studio):
    studio.open(MASYU, solving=True)
    studio.drag((1, 2), (2, 2), (2, 1))
    studio.click((2, 2.5))
    studio.press("Check")
    state, text = studio.status()
    assert state == "none"
    assert "It cannot be that" in text and studio.page.locator(".coach blockquote").count() == 1
    studio.press("Start again")
    studio.press("Hint")
    studio.press("Fill it in")
    studio.press("Check")
    assert "No mistake so far" in studio.status()[1]
    studio.drag((1, 1), (1, 3), (3, 3), (3, 1), (1, 1))
    assert "Solved" in studio.status()[1]


def test_authoring_with_errors_at_their_lines_and_a_new_layer(studio):
    support.write_rules(studio.folder, own=OWN)
    studio.open({"genre": "own", "rows": 1, "cols": 2})
    studio.press("Rule files")
    field = studio.page.get_by_label("Rule file", exact=True)
    field.fill(OWN + ":- black(C) cell(C).\n")
    assert "cell(C)." in studio.page.inner_text(".line.faulty")
    assert studio.page.inner_text(".findings").startswith("own.lp:5:")
    text = OWN + "%@ clue dots: marks\n:- dots(C), not black(C).\n"
    field.fill(text)
    studio.tool("dots")
    studio.drag((1, 1), (1, 2))
    assert studio.status()[0] == "unique"
    assert studio.saved()["clues"] == {"dots": ["# #"]}
    assert (studio.folder / "own.lp").read_text() == text


# A layer's kind, the places that are clicked or dragged, the keys, and the layer that this must give.
LAYERS = {
    "cells": ("cell marks", [(1, 2)], "", [". # .", ". . .", ". . ."]),
    "edges": ("edge symbols w b", [(1, 1.5)], "b", [" b .", ". . .", " . .", ". . .", " . ."]),
    "dots": ("vertex numbers", [(0.5, 1.5)], "12", [". 12 . .", ". . . .", ". . . .", ". . . ."]),
    "corners": ("corner directions", [(2.5, 2.5)], "w", [". .", ". w"]),
    "points": ("point letters", [(2.5, 2)], "q", [{"at": [2.5, 2], "value": "Q"}]),
    "top": ("outside sequences", [(0, 2)], "3,1", [None, [3, 1], None]),
    "margins": ("margin pointers", [(2, 4)], "2w", [{"at": [2, 4], "value": "2,w"}]),
    "cages": ("set clusters", [(1, 1), (2, 1)], "1,3", [{"cells": [[1, 1], [2, 1]], "value": "1,3"}]),
    "paths": ("path labels", [(3, 3), (2, 2), (2, 3)], "k", [{"cells": [[3, 3], [2, 2], [2, 3]], "value": "k"}]),
    "links": ("link flags a b none", [(3, 1), (1, 3)], "a,b", [{"ends": [[1, 3], [3, 1]], "value": "a,b"}]),
    "fleet": ("list shapes", [], "##/#.", [["# #", "# ."]]),
    "names": ("list words", [], "star", ["STAR"]),
    "regions": ("regions", [(1, 1), (1, 3)], "", ["b b b", "a a a", "a a a"]),
}


@pytest.mark.long
def test_every_support_and_value_is_edited(studio):
    assert {word for kind, *_ in LAYERS.values() for word in kind.split()} >= {*SUPPORTS, *VALUES}
    declared = "".join(f"%@ clue {name}: {kind}\n" for name, (kind, *_) in LAYERS.items())
    support.write_rules(studio.folder, own=OWN + declared)
    board = {"genre": "own", "rows": 3, "cols": 3}
    studio.open(board)
    for name, (_, places, text, _) in LAYERS.items():
        studio.tool(name)
        if places:
            (studio.drag if places[1:] else studio.click)(*places)
            studio.page.keyboard.type(text)
        else:
            studio.fill("1.", text)
    wanted = board | {"clues": {name: layer for name, (*_, layer) in LAYERS.items()}}
    saved, wanted = (validate(support.instance(each, studio.folder)) for each in (studio.saved(), wanted))
    assert saved.to_json()["clues"] == wanted.to_json()["clues"]


@pytest.mark.long
def test_the_keyboard_alone_draws_and_solves(studio):
    studio.open({"genre": "killer-sudoku", "rows": 4, "cols": 4})
    studio.settle()
    tools = studio.page.eval_on_selector_all("[data-tool]", "tools => tools.map(tool => tool.dataset.tool)")
    studio.keys(*"]" * tools.index("cages"), "ArrowDown", "Shift+ArrowRight", "Shift+ArrowDown", "Enter", "7")
    assert studio.saved()["clues"]["cages"] == [{"cells": [[2, 1], [2, 2], [3, 2]], "value": 7}]
    studio.open(MASYU, "loop.json", solving=True)
    studio.keys(*(f"Shift+Arrow{way}" for way in ("Right", "Down", "Left", "Up") for _ in range(2)))
    assert "Solved" in studio.status()[1]


@pytest.mark.long
def test_notes_and_the_steps(studio):
    studio.open(LATIN, solving=True)
    studio.press("Notes")
    studio.type((1, 1), "3123")
    studio.reload()
    assert studio.page.locator(".note").all_text_contents() == ["12"]
    studio.type((1, 1), "3")
    studio.press("Check")
    assert "r1c1" in studio.status()[1]
    studio.press("Steps")
    studio.page.get_by_label("Step", exact=True).press("End")
    studio.page.wait_for_selector(".stepper :text('2 of 2')")
    studio.press("Go on from here")
    assert "Solved" in studio.status()[1]


@pytest.mark.long
def test_rules_twists_parameters_and_the_board(studio):
    studio.open(MINES | {"clues": {"numbers": ["1 . .", ". . 2"]}})
    sentences = studio.page.get_by_label("Rule text")
    studio.press("Add a rule")
    studio.fill("Search", "group-size")
    studio.fill("Size", 3)
    studio.settle()
    assert "3" in sentences.inner_text()
    studio.page.get_by_label("group-size", exact=True).uncheck()
    studio.settle()
    assert "3" not in sentences.inner_text()
    studio.page.get_by_label("group-size", exact=True).check()
    studio.press("Add a twist")
    studio.page.click("[data-name=liar]")
    studio.fill("Liars", 2)
    studio.fill("Columns", 2)
    assert "Removed 1 entry" in studio.page.inner_text(".toast")
    assert studio.saved() == MINES | {
        "cols": 2,
        "rules": [{"rule": "group-size", "size": 3}],
        "twists": [{"twist": "liar", "layer": "numbers", "liars": 2}],
        "clues": {"numbers": ["1 .", ". ."]},
    }


@pytest.mark.long
def test_from_the_catalogue_to_a_generated_puzzle_and_its_links(studio):
    studio.visit()
    studio.page.get_by_label("Search").fill("masyu")
    card = studio.page.locator(".genres .card").first
    card.locator(".thumbnail svg path").first.wait_for(state="attached")
    card.get_by_text("Blank board").click()
    studio.fill("Rows", 5)
    studio.fill("Columns", 5)
    studio.press("Generate")
    studio.page.get_by_label("Difficulty").select_option("easy")
    studio.page.get_by_label("Seed").fill("1")
    studio.press("Generate")
    studio.page.wait_for_selector("dialog", state="detached")
    state, text = studio.status()
    assert (state, "easy" in text) == ("unique", True)
    studio.press("Share")
    for name, start in (("SVG", b"<svg"), ("PNG", b"\x89PNG"), ("JSON", b"{")):
        with studio.page.expect_download() as download:
            studio.page.locator("dialog").get_by_role("button", name=name, exact=True).click()
        assert (content := download.value.path().read_bytes()).startswith(start)
    assert "penpa" in studio.page.get_by_label("Penpa+").input_value()
    link = studio.page.get_by_label("puzz.link").input_value()
    studio.visit()
    studio.fill("Link or text", link)
    studio.press("JSON")
    assert json.loads(studio.page.get_by_label("Puzzle as JSON").input_value())["clues"] == json.loads(content)["clues"]


@pytest.mark.long
def test_work_survives_a_restart_and_overwrites_nothing_unasked(studio, tmp_path):
    name = "<img src=x onerror=alert(1)>.json"
    studio.folder = tmp_path
    with Server(tmp_path) as studio.server:
        studio.open(MINES, name)
        studio.type((1, 1), "1")
        studio.status()
    (tmp_path / name).write_text(theirs := json.dumps(MINES | {"cols": 5}))
    with Server(tmp_path) as studio.server:
        studio.visit()
        studio.page.click(".drafts a")
        studio.press("Save")
        assert f"{name} has changed on disk" in studio.page.inner_text("dialog")
        studio.press("Cancel")
        assert (tmp_path / name).read_text() == theirs
        studio.press("Save")
        studio.page.wait_for_selector("dialog")
        studio.press("Overwrite")
        studio.page.wait_for_selector(".bar h1:has-text('· saved')")
        studio.settle()
    assert json.loads((tmp_path / name).read_text())["clues"] == {"numbers": ["1 . .", ". . ."]}
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.long
def test_an_edit_cancels_a_search_that_would_never_end(studio):
    support.write_rules(studio.folder, pigeons=RULES["pigeons"])
    with studio.page.expect_response("**/search/verdict"):
        studio.open(PIGEONS | {"given": {"black": ["# ."]}})
    with studio.page.expect_event("requestfailed"):
        studio.click((1, 1))
    assert studio.status()[0] == "multiple"


@pytest.mark.long
def test_a_copy_of_a_genre_keeps_the_puzzle_in_a_narrow_window(studio):
    studio.page.set_viewport_size({"width": 360, "height": 700})
    studio.open(MASYU)
    studio.press("Rule files")
    studio.press("Edit a copy")
    studio.fill("Name", "Pearls")
    studio.page.wait_for_selector(".bar h1:has-text('Pearls')")
    assert studio.page.evaluate("document.documentElement.scrollWidth") == 360
    assert studio.saved() == MASYU | {"genre": "pearls"}
    assert re.search("(?m)^%@ genre Pearls$", (studio.folder / "pearls.lp").read_text())


def test_a_late_write_does_not_take_back_a_new_address(studio):
    studio.open(LATIN)
    studio.settle()
    script = """async () => {
        const { Keeper } = await import(new URL("work/keeper.js", document.querySelector("script[src]").src));
        const session = { now: { marks: {}, notes: {}, off: {}, shelf: {} }, path: "old.json", isUnsaved: false };
        const keeper = new Keeper(session, new URLSearchParams());
        history.replaceState(null, "", "#path=new.json");
        await keeper.keep();
        return location.hash;
    }"""
    assert studio.page.evaluate(script) == "#path=new.json"
