"""The rounds in instances/rounds are sound, and their booklets whole."""

import json
from itertools import groupby

import pypdf
import pytest

import gridrules
from support import ROOT

GRAND_PRIX = (
    "masyu star-battle orbits spiral-galaxies nurikabe-scrabble tapa-black-holes moon-or-sun letter-pairs "
    "binary-stars starlight"
)


def entries(name):
    return json.loads((ROOT / "instances" / "rounds" / f"{name}.round.json").read_text(encoding="utf-8"))["puzzles"]


def genre_of(entry):
    return entry["puzzle"]["genre"]


@pytest.fixture(scope="module", params=["grand-prix", pytest.param("funfair", marks=pytest.mark.long)])
def built(request):
    return entries(request.param), gridrules.make_round(f"bundled:rounds/{request.param}", jobs=1)


def test_the_grand_prix_has_the_ten_genres_with_rising_points():
    sections = [(genre, [each["points"] for each in run]) for genre, run in groupby(entries("grand-prix"), genre_of)]
    assert [genre for genre, _ in sections] == GRAND_PRIX.split()
    assert all(points == sorted(points) for _, points in sections)


def test_the_funfair_has_the_four_kinds_of_task():
    puzzles = [each["puzzle"] for each in entries("funfair")]
    assert {"hakyuu-hitori", "ghost-train", "roller-coaster"} <= {each["genre"] for each in puzzles}
    assert "common" in {each.get("ask") for each in puzzles}


def test_a_round_builds_and_keeps_its_keys_to_the_solutions(built):
    puzzles, made = built
    assert (len(made.keys), made.warnings) == (len(puzzles), ())
    assert made.html["puzzles"].count("<svg") == made.html["solutions"].count("<svg") == len(puzzles)
    assert made.html["instructions"].count("Example answer") == made.html["instructions"].count("<h2")
    for key in made.keys:
        assert [name for name, page in made.html.items() if f"<code>{key}<" in page] == ["solutions"]


@pytest.mark.long
def test_the_pdf_of_the_solutions_has_every_key(built, tmp_path):
    _, made = built
    made.save(tmp_path, pdf=True)
    pages = pypdf.PdfReader(tmp_path / "solutions.pdf").pages
    text = "".join(word for page in pages for word in page.extract_text().split())
    assert [key for key in made.keys if text.count(key.replace(" ", "")) < 2] == []
