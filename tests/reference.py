"""Write the reference of genres and rules from the rule files' own declarations: `python tests/reference.py`."""

import json
from functools import cache, partial
from pathlib import Path

import gridrules
from gridrules.api.catalogue import entry_named
from gridrules.api.drawing import panels_of
from gridrules.api.painting import NO_LIMITS, picture_of
from gridrules.base.text_files import write_whole
from gridrules.compose.composition import compose
from gridrules.compose.plan import PLAIN, Plan, Situation
from gridrules.language.library import Library

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
GENERATED = "`python tests/reference.py` writes this page from the rule files, so a change belongs in them."
READING = "Our reading, not confirmed by the booklets"
INDEX_INTRODUCTION = f"""# Genres

{GENERATED}

An instance names one of these as its `genre`, or adds it in `rules`. Each has its rules, a picture and its layers on
its family's page. Other names are in brackets, and `gridrules genres WORD` searches names and rules."""
FAMILY_INTRODUCTION = f"""{GENERATED}

Each picture is a generated puzzle and its solution. The kind of a layer or parameter is in brackets, and
[the format](../format.md) tells how it is written. A word in capitals stands for a parameter. GP 2024 is the Hungarian
round of the WPF Puzzle Grand Prix, and LM 2017 is the Logic Masters. [All families](../genres.md)."""
RULES_INTRODUCTION = f"""# Rules

{GENERATED}

An instance can add any of these in `rules`, and a rule file can use them. An input is a layer that the rule is applied
to, with its default after `=`; [the format](format.md#added-rules) tells how to bind another. A word in capitals stands
for a parameter. `gridrules rules` also lists the helpers, which only rule files can use."""


def _link(path, up):
    return f"[{Path(path).name}]({up}{path})"


def _escaped(sentence):
    return sentence.replace("\\", "\\\\").replace("*", "\\*").replace("<", "\\<")


def _data(entry):
    def described(name, kind, label):
        default = entry.defaults.get(name) if label in ("Inputs", "Parameters") else None
        if default is None:
            return f"`{name}` ({kind})"
        return f"`{name}` ({kind}) = `{default if label == 'Inputs' else json.dumps(default, ensure_ascii=False)}`"

    groups = {"Inputs": entry.inputs, "Clues": entry.clues, "Parameters": entry.params, "Answer": entry.answer}
    for label, kinds in groups.items():
        if kinds:
            yield f"- **{label}:** " + ", ".join(described(name, kind, label) for name, kind in kinds.items())


def _readings(files):
    for reading in dict.fromkeys(text for file in files for text in file.header.readings):
        yield f"- **{READING}:** {_escaped(reading)}"


def _by_family(entries):
    assert [entry.error for entry in entries if entry.error] == []
    families = sorted({entry.family for entry in entries})
    return {family: [entry for entry in entries if entry.family == family] for family in families}


@cache
def _genres():
    return _by_family(gridrules.genres(brief=True))


def _genre(entry, library):
    composition = compose(library, entry.name, ())
    board = {"hex": "hex board", "none": "no board"}.get(composition.shape)
    facts = [f"`{entry.name}`", *composition.genre.header.sources, board, _link(entry.path, "../../")]
    yield f'\n<a id="{entry.name}"></a>\n\n## {entry.title}\n'
    yield " · ".join(filter(None, facts)) + "\n"
    yield f"{_escaped(entry.text or entry.sentence)}\n"
    yield f"![A puzzle of {entry.title}, and its solution](pictures/{entry.name}.svg)\n"
    if entry.other_names:
        yield f"- **Other names:** {', '.join(entry.other_names)}"
    yield from _data(entry_named(entry.name))
    steps = Plan(composition, Situation(composition.shape), PLAIN).steps
    yield from _readings(node.file for node in steps)


def family_page(family):
    library = Library()
    lines = [line for entry in _genres()[family] for line in _genre(entry, library)]
    return "\n".join([f"# Genres: {family}\n", FAMILY_INTRODUCTION, *lines, ""])


def index_page():
    lines = [INDEX_INTRODUCTION]
    for family, members in _genres().items():
        lines.append(f"\n## [{family.capitalize()}](reference/{family}.md)\n")
        for entry in members:
            others = f" ({', '.join(entry.other_names)})" if entry.other_names else ""
            lines.append(f"- [{entry.title}](reference/{family}.md#{entry.name}){others}")
    return "\n".join([*lines, ""])


def rules_page():
    library, lines = Library(), [RULES_INTRODUCTION]
    for family, members in _by_family(gridrules.rules()).items():
        lines.append(f"\n## {family.capitalize()}")
        for entry in members:
            lines += [f"\n### {entry.name}\n", f"{_escaped(entry.sentence)} ({_link(entry.path, '../')})\n"]
            lines += [*_data(entry), *_readings([library.get(entry.name)])]
    return "\n".join([*lines, ""])


def picture(genre):
    puzzle = gridrules.load(f"bundled:{genre}/small")
    panels = [*panels_of(puzzle), *panels_of(puzzle, puzzle.to_json()["solution"])]
    return picture_of(panels, NO_LIMITS).svg


def files():
    """What writes each file, by its path in docs/."""
    found = {"genres.md": index_page, "rules.md": rules_page}
    for family, members in _genres().items():
        found[f"reference/{family}.md"] = partial(family_page, family)
        found |= {f"reference/pictures/{entry.name}.svg": partial(picture, entry.name) for entry in members}
    return found


def present():
    return {str(path.relative_to(DOCS)) for path in (DOCS / "reference").rglob("*") if path.is_file()}


if __name__ == "__main__":
    (DOCS / "reference" / "pictures").mkdir(parents=True, exist_ok=True)
    for name in present() - files().keys():
        (DOCS / name).unlink()
    for name, write in files().items():
        write_whole(DOCS / name, write())
