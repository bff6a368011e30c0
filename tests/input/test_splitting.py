"""However instances and URLs are put together in a file, each is read, and a mistake costs one error."""

import json

import pytest

import gridrules
from gridrules.base import json_text

ONE, TWO = ({"id": name, "genre": "masyu", "rows": 2, "cols": 2, "rules": [{"rule": "x"}]} for name in "ab")
LINE, OTHER_LINE = json.dumps(ONE), json.dumps(TWO)
INDENTED, OTHER_INDENTED = json.dumps(ONE, indent=2), json.dumps(TWO, indent=2)
URL, OTHER_URL = "https://puzz.link/p?nurikabe/2/2/1i", "https://puzz.link/p?nurikabe/2/2/g2h"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text, name="a.json"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return list(gridrules.read(name))

    return read


def data_of(instances):
    return [instance.error or instance.data for instance in instances]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.txt"])
@pytest.mark.parametrize(
    "text",
    [
        INDENTED + OTHER_INDENTED,
        f"{INDENTED}\n\n\n\ufeff{OTHER_INDENTED}",
        f"{INDENTED}\n{OTHER_LINE}",
        f"{INDENTED},\n{OTHER_INDENTED}",
        LINE + OTHER_LINE,
        f"  {LINE} {OTHER_LINE}\x1a",
        f"[{LINE}]\n[{OTHER_LINE}]",
        f"[{LINE}, {OTHER_LINE}]",
        f"# easy\n{LINE}\n# hard\n{OTHER_LINE}",
        f"```json\n// easy\n{INDENTED} // hard\n{OTHER_LINE}\n```",
        json.dumps([ONE, TWO], indent="\xa0\xa0"),
        json.dumps([ONE, TWO], indent="\u3000", separators=(",\u200b", ":\u202f")),
    ],
    ids=range(12),
)
def test_objects_that_are_joined(read, text, name):
    instances = read(text, name)
    assert data_of(instances) == [ONE, TWO]
    assert instances[0].origin != instances[1].origin


def test_an_odd_space_inside_a_string_is_kept(read):
    assert data_of(read('{\xa0"id": "a\\"\xa0b"}')) == [{"id": 'a"\xa0b'}]


def test_the_size_limit_is_for_each_entry_of_a_list(read, monkeypatch):
    monkeypatch.setattr(json_text, "MAX_INSTANCE_BYTES", 200)
    *small, large = read(json.dumps([*[ONE] * 30, ONE | {"meta": "x" * 200}]))
    assert data_of(small) == [ONE] * 30
    assert (large.origin, "larger than the limit" in large.error) == ("a.json[31]", True)


@pytest.mark.parametrize(
    "text",
    [
        "{0} {1}",
        "{0},{1}",
        "{0}{1}",
        "{0}; {1}.",
        "Puzzle 1: {0}\nPuzzle 2 (hard): {1} by me, from https://example.com/blog",
        "<{0}>\n<{1}>",
        "- [First]({0})\n- [{1}]({1}).",
        "[First]({0}) and **[second]({1})**",
        "#1: {0}\n# {0}\n#2 {1}",
        "[1] {0}\n[2] {1}",
        "1. `{0}`\n2. ({1})",
        "\"{0}\"\n'{1}'",
        '["{0}",\n "{1}"]',
        '<a href="{0}">one</a>\n\xa0{1}\xa0',
    ],
)
def test_urls_among_words(read, text):
    expected = [instance.data for instance in gridrules.read(URL, OTHER_URL)]
    assert expected[0] != expected[1]
    assert data_of(read(text.format(URL, OTHER_URL), "a.txt")) == expected


@pytest.mark.parametrize("form", ["{}.", "<{}>", "({}).", "[a]({})", "Try {}!"])
def test_punctuation_after_a_url_is_no_clue(read, form):
    puzzle = gridrules.Puzzle({"genre": "skyscrapers", "rows": 3, "cols": 3, "clues": {"top": [3, None, 1]}})
    url = gridrules.to_puzzlink(puzzle)
    expected = data_of(gridrules.read(url))
    assert data_of(read(form.format(url))) == data_of(gridrules.read(form.format(url))) == expected


def test_a_full_stop_that_is_a_clue_stays(read):
    (instance,) = read("See https://puzz.link/p?nurikabe/2/1/1.")
    assert instance.data["clues"] == {"numbers": ["1 ?"]}


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (f"[\n{LINE},\n{LINE}\n{LINE}\n]", "line 4, column 1: not valid JSON: a comma is missing"),
        (f"[{LINE}\n {LINE},\n {LINE}]", "line 2, column 2: not valid JSON: a comma is missing"),
        (f"[\n{LINE},\n{LINE}\n", "line 3, column 78: not valid JSON: the text is cut off"),
        (INDENTED.replace('"rows": 2,', '"rows": 2'), "line 5, column 3: not valid JSON: a comma is missing"),
        (INDENTED.replace('"cols": 2,', '"cols": 2},'), "line 5, column 13: not valid JSON: this follows the end"),
        (INDENTED.replace('"cols": 2,', '"cols": 2}'), "line 6, column 3: not valid JSON: this follows the end"),
        (INDENTED[1:], "line 2, column 7: not valid JSON"),
        (f'"meta": "{URL}", "rows": 2}}', "line 1, column 7: not valid JSON"),
        ("Dear all,\nhere it is.\n", "line 1: expected a JSON object, a URL or a comment"),
    ],
    ids=range(9),
)
def test_one_mistake_is_one_error(read, text, place):
    (instance,) = read(text)
    assert instance.error.startswith(place)


def test_a_broken_object_spares_the_next(read):
    instances = read(f"{INDENTED[:-9]}\n{OTHER_INDENTED}\n{LINE[:-3]}\n{URL}\n{LINE}")
    assert [instance.error is None for instance in instances] == [False, True, False, True, True]


@pytest.mark.parametrize("line", ["word {}", "{", '{"level": "info"}', "see https://example.com/a", "[1] {"])
def test_a_wrong_file_is_given_up_early(read, line):
    instances = read(f"{line}\n" * 5000)
    assert len(instances) == 51
    assert "the rest of the file is not read" in instances[-1].error


def test_many_bad_puzzles_do_not_end_a_file(read):
    assert data_of(read("https://puzz.link/p?none/1/1/\n" * 60 + "{\n" * 200 + LINE))[-1] == ONE
