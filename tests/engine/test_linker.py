"""Private names, binding, sub-grid scope and guards, each on rule files made for the test."""

import pytest

import support
from gridrules import InputError, RuleError
from gridrules.compose.plan import Mode
from gridrules.link.program import link
from gridrules.model.validation import validate
from support import count, write_rules

SHADED = "%@ answer black: marks\n&shading.\n"
AT_MOST_ONE = "#defined member/1.\nseen(C) :- member(C).\n:- seen(A), seen(B), A < B.\n"
HALVES = "grid(left,C) :- at(C,_,K), K <= 2.\ngrid(right,C) :- at(C,_,K), K > 2.\n"


def board(rows, cols, **fields):
    return {"genre": "mine", "rows": rows, "cols": cols, **fields}


def test_helper_predicates_are_private_to_each_use(tmp_path):
    write_rules(tmp_path, few=AT_MOST_ONE, mine=SHADED + "seen(C) :- cell(C).\n&few(black). &few(-black).")
    assert count(board(1, 2), tmp_path) == 2


def test_a_private_name_shadows_the_board(tmp_path):
    write_rules(tmp_path, mine=SHADED + "adj(A,B) :- first(A), last(B).\n:- adj(A,B), black(A), black(B).\n&connected.")
    assert count(board(1, 3), tmp_path) == 6


def test_inputs_bind_by_position_by_name_and_with_leading_arguments(tmp_path):
    inside = "#defined small/1.\n#defined large/1.\n:- small(C), not large(C)."
    zone = "zone(a,C) :- first(C). zone(b,C) :- cell(C).\n"
    for use, expected in (("(black, zone(a))", 2), ("(large(black), small(zone(a)))", 4), ("(-black, zone(b))", 8)):
        write_rules(tmp_path, inside=inside, mine=f"{SHADED}{zone}&inside{use}.")
        assert count(board(1, 3), tmp_path) == expected


def test_parameters_take_constants_and_predicates_and_are_inherited(tmp_path):
    write_rules(tmp_path, outer="&per_line.", mine=SHADED + "&outer(count(1)).")
    assert count(board(3, 3), tmp_path) == 6
    write_rules(tmp_path, mine=SHADED + "all(N) :- rows(N).\n&outer(count(all)).")
    assert count(board(3, 3), tmp_path) == 1
    write_rules(tmp_path, mine=SHADED + "%@ param count: number = 2\n&outer.")
    assert [count(board(4, 4, params=params), tmp_path) for params in ({}, {"count": 1})] == [90, 24]


def test_exports_reach_the_caller_and_can_be_renamed(tmp_path):
    lonely = "#defined member/1.\nalone(C) :- member(C), not member(N) : adj(C,N).\n#show alone/1."
    uses = "&lonely(black). &lonely(-black, alone(gap)).\n:- alone(C). :- gap(C)."
    write_rules(tmp_path, lonely=lonely, mine=SHADED + uses)
    assert count(board(1, 4), tmp_path) == 4
    write_rules(tmp_path, mine=SHADED + "&lonely(black). &lonely(-black).\n:- alone(C).")
    with pytest.raises(RuleError, match=r"mine.lp:4: two uses export alone/1"):
        count(board(1, 4), tmp_path)


def test_a_scoped_rule_stops_at_its_own_grid(tmp_path):
    write_rules(tmp_path, few=AT_MOST_ONE, mine=SHADED + HALVES + "&few(black) { G }.")
    assert count(board(1, 5), tmp_path) == 3 * 4
    write_rules(tmp_path, mine=SHADED + HALVES + "&connected(black) { G : G = right }.")
    assert count(board(1, 5), tmp_path) == 4 * 7


def test_a_scope_has_its_own_size_and_outside(tmp_path):
    clue = "seen(O,1) :- O = 1002.\n&line_counts(black, sides(seen)) { right }."
    write_rules(tmp_path, mine="%@ answer digits: digits\n" + HALVES + "&latin { G }.")
    assert count(board(2, 4), tmp_path) == 4
    write_rules(tmp_path, mine=SHADED + HALVES + clue)
    assert count(board(1, 5), tmp_path) == 4 * 3


def test_scopes_nest(tmp_path):
    by_row = "#defined member/1.\ngrid(R,C) :- at(C,R,_).\n&few(member) { R }."
    write_rules(tmp_path, few=AT_MOST_ONE, by_row=by_row, mine=SHADED + HALVES + "&by_row(black) { G }.")
    assert count(board(2, 5), tmp_path) == (3 * 4) ** 2


def test_a_scoped_use_can_take_a_predicate_for_each_grid(tmp_path):
    quota = "quota(left,0). quota(right,1).\n&per_line(black, count(quota(G))) { G }."
    write_rules(tmp_path, mine=SHADED + HALVES + quota)
    assert count(board(3, 5), tmp_path) == 6


def test_overlapping_grids_agree_on_their_shared_cells(tmp_path):
    grids = "grid(1,C) :- at(C,_,K), K <= 2.\ngrid(2,C) :- at(C,_,K), K >= 2.\n"
    write_rules(tmp_path, mine="%@ answer digits: digits\n" + grids + "&latin { G }.")
    assert count(board(2, 3), tmp_path) == 2


def test_a_guard_switches_constraints(tmp_path):
    write_rules(tmp_path, few=AT_MOST_ONE, mine=SHADED + "&few(black) :- first(C), black(C).")
    assert count(board(1, 3), tmp_path) == 4 + 1


def test_a_rule_that_is_off_chooses_nothing(tmp_path):
    write_rules(tmp_path, mine=SHADED + "%@ answer digits: digits\n&latin :- first(C), black(C).")
    assert count(board(2, 2), tmp_path) == 8 + 8 * 2


def test_a_guard_switches_cycles_through_negation(tmp_path):
    write_rules(tmp_path, never="odd :- not odd.", mine=SHADED + "&never :- first(C), black(C).")
    assert count(board(1, 2), tmp_path) == 2


def test_two_choices_of_one_layer_both_hold(tmp_path):
    answer = "%@ answer digits: digits\n"
    six, four = "1 { digits(C,1..6) } 1 :- cell(C).", "{ digits(C,3..8) } 1 :- cell(C)."
    write_rules(tmp_path, six=answer + six, four=answer + four, mine="&six. &four.")
    assert count(board(1, 1), tmp_path) == 4


def test_hidden_choices_and_hidden_layers_do_not_count(tmp_path):
    hidden = "%@ hidden digits: digits\n%@ answer black: marks\n&latin.\nblack(C) :- digits(C,1).\n{ guess(1..3) }."
    write_rules(tmp_path, mine=hidden)
    assert count(board(3, 3), tmp_path) == 6
    assert support.broken(board(2, 2), {"black": ["# .", ". #"]}, tmp_path) == {}
    assert support.broken(board(2, 2), {"black": ["# #", ". ."]}, tmp_path) != {}


@pytest.mark.parametrize("answer", ["black(C) :- cell(C).", "black(C) :- cell(C), C < 0."])
def test_an_answer_of_facts_alone_is_one_solution(tmp_path, answer):
    write_rules(tmp_path, mine=f"%@ answer black: marks\n{answer}\n{{ guess(1..3) }}.")
    assert count(board(2, 2), tmp_path) == 1
    assert support.solve(board(2, 2), tmp_path)["status"] == "unique"


def test_an_answer_can_be_bound_to_a_complement(tmp_path):
    pairs = "%@ answer black: marks\n2 { black(C) : cell(C) } 2."
    write_rules(tmp_path, pairs=pairs, mine="%@ answer stars: marks\n{ stars(C) } :- cell(C).\n&pairs(black(-stars)).")
    assert support.solutions(board(1, 3), tmp_path) == {
        support.key({"stars": [r]}) for r in ("# . .", ". # .", ". . #")
    }


def test_pools_are_spread_before_a_scope_adds_its_argument(tmp_path):
    ends = "#defined member/1.\nend(A;B) :- first(A), last(B).\n:- end(C), member(C)."
    write_rules(tmp_path, ends=ends, mine=SHADED + HALVES + "&ends(black) { G }.")
    assert count(board(1, 5), tmp_path) == 2


def test_a_users_file_never_changes_a_bundled_genre(tmp_path):
    write_rules(tmp_path, no_touch="#defined member/1.\n:- member(C).", mine=SHADED + "&no_touch(black).")
    assert count({"genre": "star-battle", "rows": 4, "cols": 4, "params": {"stars": 1}}, tmp_path) == 2
    assert count(board(2, 2), tmp_path) == 1


SECTIONS = """%@ clue numbers: numbers
%@ answer black: marks
{ black(C) } :- cell(C).
:- numbers(C), black(C).
#program plain.     :- black(1001).
#program shortcut.  :- black(1001). :- black(1002).
#program reduction. :- black(1003).
"""


def test_shortcuts_turn_themselves_off(tmp_path):
    """The sections disagree on purpose, so that the count tells which were linked."""
    write_rules(tmp_path, mine=SECTIONS, scoped=SHADED + "grid(1,C) :- cell(C).\n&mine { G }.")
    assert count(board(1, 3), tmp_path) == 2
    assert count(board(1, 3), tmp_path, plain=True) == 4
    assert count(board(1, 3, board="hex"), tmp_path) == 4
    assert count(board(1, 3, genre="scoped"), tmp_path) == 4
    assert count(board(1, 4, rules=["blocks"], clues={"blocks": [". . . #"]}), tmp_path) == 4
    assert support.solve(board(1, 3), tmp_path)["status"] == "unique"
    assert support.solve(board(1, 3, rules=["shading"]), tmp_path)["status"] == "multiple"
    assert support.solve(board(1, 3, given={"black": ["x . ."]}), tmp_path)["status"] == "multiple"


def test_a_lazy_definition_is_refined_until_it_is_sure(tmp_path):
    lazy = "#program plain. :- black(C), C > 1001.\n#program lazy. &unsure(C) :- black(C), C > 1001, not refined(C)."
    write_rules(tmp_path, mine=SHADED + lazy + "\n:- refined(C), black(C).")
    assert count(board(1, 4), tmp_path) == count(board(1, 4), tmp_path, plain=True) == 2
    assert len(support.solutions(board(1, 4), tmp_path)) == 2


@pytest.mark.parametrize("sign", ["", "not "])
def test_an_unsure_model_is_met_though_it_looks_like_a_sure_one(tmp_path, sign):
    rules = f"""%@ genre Mine
%@ answer black: marks
{{ toss }}.
#program plain. black(1001) :- {sign}toss.
#program lazy. black(1001) :- {sign}toss, refined(it). &unsure(it) :- {sign}toss, not refined(it).
"""
    write_rules(tmp_path, mine=rules)
    assert support.solve(board(1, 1), tmp_path)["status"] == "multiple"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            ":- rim(C), black(C).\n#program picture. rim(1001).",
            "mine.lp:4: this rim/1 hides the one that the board has",
        ),
        (
            "#program plain. &first_cell(black). :- past(C), black(C).\n#program draft. past(1001).",
            "mine.lp:4: this past/1 hides the one that a use exports, even while the section `draft` is off",
        ),
    ],
)
def test_a_predicate_of_a_section_that_is_off_cannot_empty_another(tmp_path, text, message):
    write_rules(tmp_path, mine=SHADED + text)
    with pytest.raises(InputError, match=message):
        count(board(1, 2), tmp_path)


def test_a_rejection_names_the_clue(tmp_path):
    reject = '%@ clue ends: labels\n&reject("the end {C:ends} at {C:cell} is alone") :- ends(C), last(C).'
    write_rules(tmp_path, mine=SHADED + reject)
    with pytest.raises(InputError, match="the end 'Q' at row 1, column 2 is alone"):
        count(board(1, 2, clues={"ends": [". Q"]}), tmp_path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (":- blak(C).", r"mine.lp:3: blak/1 is not defined.*did you mean 'black'"),
        (":- black(C,D).", r"mine.lp:3: black/2 is not defined.*there is black/1"),
        (":- not black(C).", r"mine.lp:3: unsafe variable C"),
        (":- black(C), C/0 > 1.", r"mine.lp:3: the operation \(C/0\) is undefined"),
        (":- black(C)\n:- cell(C).", r"mine.lp:4: syntax error"),
        ("&conected(black).", r"mine.lp:3: unknown rule 'conected'; did you mean 'connected'"),
        ("&connected(blck).", r"mine.lp:3: blck/1 is not defined"),
        ("&connected(black, black).", r"mine.lp:3: 'connected' has 1 input"),
        ("&connected(black) { G }.", r"mine.lp:3: grid/2 is not defined"),
        ("&mine.", r"mine.lp:3: 'mine' cannot use itself"),
        ("%@ clue hints: numbers\nhints(1001,1).", r"mine.lp:4: hints/2 is a clue"),
        ("%@ clue hints: numbrs", r"mine.lp:3: unknown kind of clue 'numbrs'; did you mean 'numbers'"),
        ("#const n = 3.", r"mine.lp:3: '#const' is not allowed"),
        ("#minimize { 1,C : black(C) }.", r"mine.lp:3: '#minimize' is not allowed"),
        (":- black(4294968297).", r"mine.lp:3: '4294968297' does not fit"),
        (":- given_black(C).", r"mine.lp:3: given_black: a rule means the same whatever is given"),
    ],
)
def test_a_mistake_is_told_in_the_authors_terms(tmp_path, text, message):
    with pytest.raises(RuleError, match=message):
        count(board(2, 2), write_rules(tmp_path, mine=SHADED + text))


def test_a_declared_clue_that_nothing_reads_is_an_error(tmp_path):
    write_rules(tmp_path, mine=SHADED + "%@ clue hints: marks\nunused(C) :- hints(C).")
    with pytest.raises(InputError, match="clues: hints: 'mine' declares this layer, but no rule reads it"):
        count(board(1, 2, clues={"hints": ["# ."]}), tmp_path)


def test_a_rule_that_needs_squares_says_so():
    data = {"genre": "ghost-train", "rows": 2, "cols": 2, "board": "hex"}
    assert count(data | {"rules": ["connected"]}) == 15
    with pytest.raises(InputError, match="the rule 'no-2x2' needs a square board"):
        count(data | {"rules": ["no-2x2"]})


@pytest.mark.parametrize("uses", ["&marked(black(digits)). &valued.", "&valued. &marked(black(digits))."])
@pytest.mark.parametrize("guard", ["", " :- cell(_)"])
def test_marks_bound_to_digits_say_only_which_cells_have_one(tmp_path, uses, guard):
    marked = "%@ answer black: marks\n1 { black(C) : cell(C) } 1."
    valued = "%@ answer digits: digits\n{ digits(C,1..2) } 1 :- cell(C)."
    write_rules(tmp_path, marked=marked, valued=valued, both="%@ answer digits: digits\n" + uses, mine=f"&both{guard}.")
    assert count(board(1, 3), tmp_path) == 3 * 2
    assert support.broken(board(1, 2), {"digits": ["2 ."]}, tmp_path) == {}
    write_rules(tmp_path, both="%@ answer digits: digits\n&marked(black(digits)).")
    with pytest.raises(InputError, match="no rule in 'mine' chooses or derives it"):
        count(board(1, 3), tmp_path)


def test_a_bound_predicate_does_not_borrow_an_arity_from_the_board(tmp_path):
    bare = "%@ input drawn: lines\n:- cell(C), not drawn(C)."
    write_rules(tmp_path, bare=bare, mine=SHADED + "line(A,B) :- edge(A,B), black(A), black(B).\n&bare(line).")
    assert count(board(1, 3), tmp_path) == 1


def test_solver_options_come_from_the_outermost_file_and_preprocessing_only_unmixed(tmp_path):
    inner, outer = "%@ solver --configuration=jumpy --sign-def=pos", "%@ solver --configuration=trendy --eq=0\n"
    write_rules(tmp_path, inner=inner, mine=f"%@ genre Mine\n{outer}{SHADED}&inner.")

    def options(**fields):
        problem = validate(support.instance(board(1, 1, **fields), tmp_path))
        return link(problem.composition, problem.situation, Mode()).options

    assert options() == ("--configuration=trendy", "--eq=0", "--sign-def=pos")
    assert options(rules=["connected"]) == ("--configuration=trendy", "--sign-def=pos")
