"""Text stays text, rule files stay logic, and output files are whole."""

import resource
import signal

import pytest

import gridrules
import support
from cli.harness import MULTIPLE, UNIQUE, run, save
from gridrules.base import limits
from gridrules.base.text_files import write_whole

ESCAPE = "\x1b[2J\x9b\u202e"
HEAD = "%@ genre Own\n%@ answer black: marks\n{ black(C) } :- cell(C).\n"


@pytest.mark.parametrize("label", ['a).:-cell(_).p("', "%*", "#include", "X", "\\", ESCAPE, "\ud800"])
def test_a_label_is_only_a_label(label):
    data = {"genre": "star-battle", "rows": 1, "cols": 1, "params": {"stars": 1}, "clues": {"regions": [label]}}
    assert gridrules.export(gridrules.Puzzle(data)) == gridrules.export(
        gridrules.Puzzle(data | {"clues": {"regions": ["a"]}})
    )


@pytest.mark.parametrize("word", ['")', '\\"', "%*", ",(", "Ж😀"])
def test_any_letter_comes_back_as_it_went_in(word):
    data = {"genre": "letter-pairs", "rows": 1, "cols": 2, "clues": {"words": [word]}}
    assert support.solutions(data) == {support.key({"letters": [" ".join(way)]}) for way in (word, word[::-1])}


def test_an_id_cannot_leave_its_comment():
    program = gridrules.export(gridrules.Puzzle(UNIQUE | {"id": "a\n:- #true.\r"}))
    assert [line[0] for line in program.splitlines() if ":- #true." in line] == ["%"]


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize("command", ["solve", "check", "test", "bench"])
def test_no_escape_reaches_the_terminal(tmp_path, command, options):
    (rules := tmp_path / f"rules{ESCAPE}").mkdir()
    support.write_rules(rules, **{"loud": f"%! Loud {ESCAPE}.\n%@ answer black: marks\n:- black(C).", ESCAPE: "?"})
    puzzles = [
        UNIQUE | {"id": ESCAPE, "rules": ["loud"], "solution": {"black": ["# ."]}},
        *(UNIQUE | fields for fields in ({"genre": ESCAPE}, {ESCAPE: 1}, {"given": {"black": [f". {ESCAPE}"]}})),
        {"genre": "shikaku", "rows": 1, "cols": 1, "clues": {"numbers": ["1"]}, "solution": {"parts": [ESCAPE]}},
        {"genre": "arukone", "rows": 1, "cols": 2, "clues": {"ends": [f"{ESCAPE} ."]}},
        {"genre": "arukone", "rows": 1, "cols": 2, "clues": {"ends": [f"{ESCAPE} {ESCAPE}"]}},
    ]
    ran = run(command, save(tmp_path, *puzzles, name=f"{ESCAPE}.jsonl"), "--rules-path", rules, "--jobs=1", *options)
    assert "[2J" in ran.out + ran.err
    assert (ran.out + ran.err).replace("\n", "").isprintable()


def test_no_escape_in_a_rule_files_name_is_listed(tmp_path):
    ran = run("genres", "--rules-path", support.write_rules(tmp_path, **{ESCAPE: HEAD}))
    assert "[2j" in ran.out
    assert ran.out.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('#script (python)\nopen("{folder}/ran", "w")\n#end.', "'#script' is not allowed"),
        ('#include "{folder}/other.txt".', "'#include' is not allowed"),
        ('%* *% #include "{folder}/other.txt".', "'#include' is not allowed"),
        ('p("\\\\"). #include "{folder}/other.txt". q("").', "'#include' is not allowed"),
        ('%* %* *% p("*% #include "{folder}/other.txt". %").', "syntax error"),
        ("p(@exit()).", "external functions"),
        ("p(@ 'exit()).", "external functions"),
        ("%@ solver --lemma-out={folder}/ran", "is not allowed"),
        ("%@ solver --configuration={folder}/other.txt", "is not allowed"),
        ("#const n = 1.", "declare a parameter instead"),
        (":~ black(C). [1,C]", "would drop solutions"),
        ("#external p.", "'#external' is not allowed"),
        (":- cell(4294968297).", "32-bit"),
        (":- cell(0x1000003E9).", "32-bit"),
        ('p("\x1b").', "control character"),
        ("p(" + "f(" * 99 + "1" + ")" * 100 + ".", "nested deeper than the limit"),
        ("p(" + ",".join(["(1;2)"] * 30) + ").", "pools multiply"),
        ("p(" + "1+" * 20_000 + "1).", "longer than the limit"),
        ("p(" + "-" * 19_000 + "1).", "limit of 500 operators"),
        ("%*\n" * 300_000, "never closed"),
        ('p("' + '\\"' * 400_000, "not closed"),
        ("a" * 900_000, "longer than the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_rule_file_is_refused_at_its_line(tmp_path, text, cause):
    (tmp_path / "other.txt").write_text("secret(1).")
    rules = support.write_rules(tmp_path, own=HEAD + text.replace("{folder}", str(tmp_path)))
    with pytest.raises(gridrules.RuleError, match=rf"own\.lp:4: .*{cause}"):
        gridrules.Puzzle(MULTIPLE | {"genre": "own"}, rules_path=rules)
    assert not (tmp_path / "ran").exists()


def test_a_rule_is_a_name_and_never_a_path(tmp_path):
    support.write_rules(tmp_path, own=HEAD)
    with pytest.raises(gridrules.InputError, match="unknown genre"):
        gridrules.Puzzle(MULTIPLE | {"genre": str(tmp_path / "own")})


def test_a_rule_file_has_a_size_limit(tmp_path):
    rules = support.write_rules(tmp_path, own=HEAD + " " * limits.MAX_RULE_FILE_BYTES)
    with pytest.raises(gridrules.RuleError, match="larger than the limit of 1 MB"):
        gridrules.Puzzle(MULTIPLE | {"genre": "own"}, rules_path=rules)


def test_a_write_that_fails_halfway_leaves_the_old_file(tmp_path, monkeypatch):
    # The limit would cut Python's own bytecode files short, and break every later process.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    def little_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    (out := tmp_path / "out.lp").write_text("old")
    done = support.cli("export", "-", "-o", out, stdin=UNIQUE, preexec_fn=little_room)
    assert (done.returncode, out.read_text(), list(tmp_path.iterdir())) == (2, "old", [out])
    assert "out.lp: cannot be written" in done.stderr


def test_a_write_keeps_links_and_permissions(tmp_path):
    (target := tmp_path / "target").touch(0o600)
    (tmp_path / "link").symlink_to(target)
    write_whole(tmp_path / "link", "new")
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o600)
