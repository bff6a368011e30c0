"""Write docs/genres.md and docs/rules.md from the rule files' own declarations: `python tests/reference.py`."""

import json
from pathlib import Path

import gridrules
from gridrules.base.text_files import write_whole
from gridrules.board.board import Board
from gridrules.compose.composition import compose
from gridrules.compose.plan import PLAIN, Plan, Situation
from gridrules.language.library import Library
from gridrules.model.problem import stated_rules

DOCS = Path(__file__).resolve().parents[1] / "docs"
GENERATED = "`python tests/reference.py` writes this page from the rule files, so a change belongs in them."
READING = "Our reading, not confirmed by the booklets"
GENRES_INTRODUCTION = f"""# Genres

{GENERATED}

An instance names one of these as its `genre`, or adds it in `rules`. Each layer and parameter has its kind in brackets;
[the format](format.md) tells how a kind is written. The sentences show the parameters' defaults. GP 2024 is the
Hungarian round of the WPF Puzzle Grand Prix, and LM 2017 is the Logic Masters."""
RULES_INTRODUCTION = f"""# Rules

{GENERATED}

An instance can add any of these in `rules`, and a rule file can use them. An input is a layer that the rule is applied
to, with its default after `=`; [the format](format.md#added-rules) tells how to bind another. A word in capitals stands
for a parameter."""


def _link(path):
    return f"[{Path(path).name}](../{path})"


def _escaped(sentence):
    return sentence.replace("\\", "\\\\").replace("*", "\\*").replace("<", "\\<")


def _data(entry):
    def described(name, kind, label):
        default = entry.defaults.get(name) if label in ("Inputs", "Parameters") else None
        shown = default if label == "Inputs" else json.dumps(default, ensure_ascii=False)
        return f"`{name}` ({kind})" + f" = `{shown}`" * (default is not None)

    groups = {"Inputs": entry.inputs, "Clues": entry.clues, "Parameters": entry.params, "Answer": entry.answer}
    for label, kinds in groups.items():
        if kinds:
            yield f"- **{label}:** " + ", ".join(described(name, kind, label) for name, kind in kinds.items())


def _readings(files):
    for reading in dict.fromkeys(text for file in files for text in file.header.readings):
        yield f"- **{READING}:** {_escaped(reading)}"


def _default(setting):
    """A parameter that has no default is shown by its name."""
    kind = setting.kinds[0]
    if setting.default is None:
        return {} if kind.name == "flag" else {0: (setting.name.upper(),)}
    return kind.read(setting.default, Board())


def _genre(entry, library):
    composition = compose(library, entry.name, ())
    situation = Situation(composition.shape)
    values = {setting: _default(setting) for setting in composition.settings}
    header = composition.genre.header
    board = {"hex": "hex board", "none": "no board"}.get(composition.shape)
    yield f"\n## {entry.title}\n"
    yield " · ".join(filter(None, [f"`{entry.name}`", *header.sources, board, _link(entry.path)])) + "\n"
    for number, (name, text) in enumerate(stated_rules(composition, situation, values, scoped=True), 1):
        yield f"{number}. {_escaped(text)} (`{name}`)"
    yield ""
    yield from _data(entry)
    yield from _readings(node.file for node in Plan(composition, situation, PLAIN).steps)


def genres_page():
    entries, library = gridrules.genres(), Library()
    assert [entry.error for entry in entries if entry.error] == []
    return "\n".join([GENRES_INTRODUCTION, *(line for entry in entries for line in _genre(entry, library)), ""])


def rules_page():
    entries, library = gridrules.rules(), Library()
    assert [entry.error for entry in entries if entry.error] == []
    families = {}
    for entry in entries:
        folder = Path(entry.path).parent.name
        families.setdefault("Board" if folder == "rules" else folder.capitalize(), []).append(entry)
    lines = [RULES_INTRODUCTION]
    for family, members in sorted(families.items()):
        lines.append(f"\n## {family}")
        for entry in members:
            lines += [f"\n### {entry.name}\n", f"{_escaped(entry.sentence)} ({_link(entry.path)})\n"]
            lines += [*_data(entry), *_readings([library.get(entry.name)])]
    return "\n".join([*lines, ""])


PAGES = {"genres.md": genres_page, "rules.md": rules_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        write_whole(DOCS / name, page())
