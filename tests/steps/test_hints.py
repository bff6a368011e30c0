import json

import pytest

import support
from gridrules import InputError
from steps.proofs import bundled, path_of

OPEN = {"genre": "sudoku", "rows": 4, "cols": 4}


def digit(row, col, value, holds=True):
    return {"layer": "digits", "at": [row, col], "value": value, "holds": holds}


@pytest.mark.parametrize("genre", ["sudoku", "simple-loop", "tents"])
def test_one_hint_after_another_solves_the_puzzle(genre):
    data, answer = bundled(f"{genre}/small"), []
    while steps := path_of(data, answer=answer, limit=1)["steps"]:
        (hint,) = steps
        assert not [entry for entry in hint.found if entry in answer]
        answer += hint.found
    whole = [entry for step in path_of(data)["steps"] for entry in step.found]
    assert not [entry for entry in whole if entry["holds"] and entry not in answer]


def test_a_whole_answer_leaves_no_step():
    data = bundled("nurikabe/small")
    (solution,) = support.solve(data)["solutions"]
    assert path_of(data, answer={"black": [row.replace(".", "x") for row in solution["black"]]})["steps"] == ()


def test_the_first_mistake_is_named_and_no_step():
    fields = path_of(bundled("sudoku/small"), answer=[digit(3, 4, 1), digit(1, 1, 3), digit(1, 2, 2)])
    assert "steps" not in fields
    assert fields["mistake"] == digit(1, 1, 3) | {
        "text": "The first mistake is that r1c1 is 3. The solution has it otherwise."
    }


def test_with_several_solutions_a_mistake_is_what_leaves_none():
    assert path_of(OPEN, answer=[digit(1, 1, 3), digit(2, 3, 3), digit(1, 4, 3)])["mistake"]["at"] == [1, 4]
    steps = path_of(OPEN, answer=[digit(1, 1, 3), digit(2, 3, 3), digit(3, 2, 3)])["steps"]
    assert [entry for step in steps for entry in step.found if entry["holds"]] == [digit(4, 4, 3)]


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ({"digit": []}, "there is no answer layer 'digit'"),
        ([digit(9, 1, 1)], "entry 1: 'digits' has no such place"),
        ([{"layer": "digits"}], "entry 1: .*holds"),
        ("1234", "must be a list of findings"),
    ],
)
def test_a_bad_answer_is_refused(answer, message):
    with pytest.raises(InputError, match=message):
        path_of(OPEN, answer=answer)


def test_the_command_gives_a_hint_from_a_file(tmp_path):
    (tmp_path / "answer.json").write_text(json.dumps({"digits": ["2 3 1 .", ". . . .", ". . . .", ". . . ."]}))
    done = support.cli("steps", "bundled:sudoku/small", "--answer", tmp_path / "answer.json", "--hint", "--json")
    (step,) = json.loads(done.stdout)["steps"]
    assert (done.returncode, list(step)) == (0, ["found", "clues", "needs", "rules", "level", "text"])
    assert step["found"][0]["holds"] and step["found"][0]["at"] not in ([1, 1], [1, 2], [1, 3])
