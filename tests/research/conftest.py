import pytest

import support

BLACK = "%! A rule for a test.\n%@ answer black: marks\n"


@pytest.fixture(scope="session")
def own_rules(tmp_path_factory):
    """Rules with hidden choices, cycles through negation, and choices that restrict the answer."""
    bodies = {
        "rooted": """
            some :- black(_).
            1 { root(C) : black(C) } 1 :- some.
            got(C) :- root(C).
            got(B) :- got(A), adj(A,B), black(B).
            :- black(C), not got(C).""",
        "paired": """
            { pair(A,B) } :- edge(A,B), black(A), black(B).
            :- black(C), #count { A,B : link(C,A,B), pair(A,B) } != 1.""",
        "two_colours": """
            red(C) :- black(C), not blue(C).
            blue(C) :- black(C), not red(C).
            :- contact(A,B), red(A), red(B).
            :- contact(A,B), blue(A), blue(B).""",
        "odd_cycle": "bad :- edge(A,B), black(A), black(B), not bad.",
        "rim_only": "{ black(C) } :- rim(C), not first(C).",
        "grown": "{ black(C) } :- first(C).\n{ black(B) } :- black(A), adj(A,B).",
        "covered": """
            { piece(A,B) } :- edge(A,B).
            black(C) :- link(C,A,B), piece(A,B).""",
        "even": ":- N = #count { C : black(C) }, N \\ 2 = 1.",
        "pigeons": """
            { sits(P,H) : H = 1..14 } = 1 :- P = 1..15, first(C), not black(C).
            :- sits(P,H), sits(Q,H), P < Q.""",
    }
    files = {name: BLACK + body + "\n" for name, body in bodies.items()}
    files["long_loop"] = "%! The loop is long.\n%@ answer lines: lines\n:- #count { C : lines(C) } < 6.\n"
    return support.write_rules(tmp_path_factory.mktemp("rules"), **files)
