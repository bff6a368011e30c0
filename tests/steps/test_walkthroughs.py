import re
from html import unescape
from xml.etree import ElementTree

import pytest

import gridrules
import support
from steps.proofs import bundled


def articles(page):
    return re.findall("<article.*?</article>", page, re.DOTALL)


def pictures(text):
    return re.findall("<svg.*?</svg>", text, re.DOTALL)


@pytest.mark.parametrize("genre", ["nurikabe", "sudoku", "simple-loop", "shikaku", "abc"])
def test_each_step_has_its_words_and_a_picture_that_shows_something_new(genre):
    result = gridrules.steps(gridrules.Puzzle(bundled(f"{genre}/small")))
    page = result.html()
    assert len(articles(page)) == len(result.steps)
    for step, article in zip(result.steps, articles(page), strict=True):
        assert step.text.split(". ")[0] in unescape(article)
        assert len(pictures(article)) == 1 + step.text.count("But")
        ElementTree.fromstring(pictures(article)[-1])
    drawn = {re.sub("<title>.*?</title>", "", pictures(article)[-1]) for article in articles(page)}
    # A value that is ruled out for a symbol has no place in the picture.
    unplaced = [step for step in result.steps if all("symbol" in each and not each["holds"] for each in step.found)]
    assert len(result.steps) - len(unplaced) <= len(drawn)
    assert not re.search("<script|<link|src=", page)


def test_the_last_picture_has_the_whole_solution():
    page = gridrules.steps(gridrules.Puzzle(bundled("sudoku/small"))).html()
    texts = ElementTree.fromstring(pictures(page)[-1]).iter("{http://www.w3.org/2000/svg}text")
    assert sorted(text.text for text in texts if text.text.isdigit()) == sorted("1234" * 4)


def test_a_mistake_is_shown_and_a_users_text_stays_text():
    puzzle = gridrules.Puzzle(bundled("sudoku/small") | {"id": "<script>x</script>"})
    page = gridrules.steps(puzzle, answer={"digits": ["3 . . .", *[". . . ."] * 3]}).html()
    assert "The first mistake is that r1c1 is 3." in page
    assert "&lt;script&gt;" in page and "<script" not in page


def test_the_command_writes_the_page(tmp_path):
    done = support.cli("steps", "bundled:sudoku/small", "--limit", 2, "-o", tmp_path / "out.html")
    assert (done.returncode, len(articles((tmp_path / "out.html").read_text(encoding="utf-8")))) == (0, 2)


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [("bundled:sudoku/small", "out.txt", "must end in .html"), ("bundled:sudoku", "out.html", "of one puzzle")],
)
def test_the_command_refuses_what_makes_no_page(tmp_path, source, name, message):
    done = support.cli("steps", source, "-o", tmp_path / name)
    assert (done.returncode, message in done.stderr, list(tmp_path.iterdir())) == (2, True, [])
