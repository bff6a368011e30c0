"""Answer keys: the short text by which a contest checks a solution."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from gridrules.analysis.key_codes import parts_of_key
from gridrules.analysis.key_lines import declared_key
from gridrules.base.errors import InputError, quote
from gridrules.board.sites import Site, cell_at, position_name
from gridrules.kinds.codes import has_value_text, is_extended, value_text
from gridrules.kinds.data import EMPTY
from gridrules.model.lettering import lettered_points
from gridrules.model.problem import Layers, Problem
from gridrules.render.layers import shown_layers, undrawn_cells
from gridrules.render.views import View


@dataclass(frozen=True)
class Selection:
    """The rows and columns that a key reads, from 1."""

    rows: tuple[int, ...] = ()
    cols: tuple[int, ...] = ()


class KeyWriter:
    """Refuses a wrong `%@ key` line, and rows that the board lacks, before any time is spent on solving."""

    def __init__(self, problem: Problem) -> None:
        self.problem, key = problem, declared_key(problem)
        self._parts, self._points = parts_of_key(problem, key), key.layers[1:] if key and key.kind == "owners" else ()
        self._spells_values = key is None or key.kind in ("layers", "contents")
        # Nobody could count these, so a key skips them.
        self._undrawn = undrawn_cells(problem)
        # Of a puzzle with several solutions, the key names their common element.
        self.asks_common = "ask" in problem.head
        self.has_lines = not self.asks_common and any(part.in_lines for part in self._parts)
        # It has one digit for each row, which is the number of a column.
        self.counts_columns = not self.asks_common and key is not None and key.kind == "first-column"

    def select(self, rows: Iterable[int] | None = None, cols: Iterable[int] | None = None) -> Selection:
        """Every row, unless rows or columns are named."""
        board = self.problem.board
        if rows is None and cols is None:
            drawn = {cell.row for cell in board.places() if cell not in self._undrawn}
            return Selection(tuple(sorted(drawn)) if self.has_lines else ())
        if not self.has_lines:
            what = "names the common element" if self.asks_common else "does not lie in cells"
            raise InputError(f"the key of this puzzle {what}, so it takes no rows or columns")
        chosen = Selection(tuple(rows or ()), tuple(cols or ()))
        if not chosen.rows and not chosen.cols:
            raise InputError("a key needs at least one row or column")
        if chosen.cols and self.counts_columns:
            raise InputError("the key of this puzzle has a digit for each row, so it takes no columns")
        if chosen.cols and len(board.ways) > 4:
            raise InputError("a hex board has no straight columns; choose rows")
        for noun, numbers, most in (("row", chosen.rows, board.rows), ("column", chosen.cols, board.cols)):
            for number in numbers:
                if type(number) is not int or not 1 <= number <= most:
                    raise InputError(f"there is no {noun} {quote(number)}: the board has {noun}s 1 to {most}")
        if bare := next((label for label, cells in self._lines(chosen) if not cells), None):
            raise InputError(f"{bare} has no cell")
        return chosen

    def _lines(self, chosen: Selection) -> list[tuple[str, list[Site]]]:
        rows, cols = range(1, self.problem.board.rows + 1), range(1, self.problem.board.cols + 1)
        lines = [(f"row {row}", [cell_at(row, col) for col in cols]) for row in chosen.rows]
        lines += [(f"column {col}", [cell_at(row, col) for row in rows]) for col in chosen.cols]
        return [(label, [cell for cell in cells if cell not in self._undrawn]) for label, cells in lines]

    def _line_text(self, solution: Layers, cells: list[Site]) -> str:
        return "/".join(part.text(solution, cells) for part in self._parts if part.in_lines)

    def fields(self, solution: Layers, chosen: Selection) -> list[tuple[str, str]]:
        """The label and the text of each answer box. With `asks_common`, the solution is the common element."""
        if self.asks_common:
            return [("", self._element(solution))]
        fields = [(label, self._line_text(solution, cells)) for label, cells in self._lines(chosen)]
        if self.counts_columns:
            fields = [("", "".join(text for _, text in fields))]
        return fields + [(part.layers[0], part.text(solution, ())) for part in self._parts if not part.in_lines]

    def text(self, solution: Layers, chosen: Selection) -> str:
        return ", ".join(text for _, text in self.fields(solution, chosen))

    def _element(self, common: Layers) -> str:
        name, entries = next((name, entries) for name, entries in common.items() if entries)
        kind = self.problem.answers[name]
        slot = min(entries)
        if sites := kind.sites(slot):
            place = position_name(min(sites).position)
        else:
            place = kind.support.headings(entries, self.problem.board)[slot].rstrip(" :=")
        return "=".join(filter(None, [place, value_text(kind, entries[slot])]))

    def _common_words(self) -> str:
        if not self.problem.board.rows:
            return "Write the one value that is certain after its name, as in A=7."
        kinds = self.problem.answers.values()
        words = "Write the row and the column of what the solutions share, as in r2c5."
        if any(map(is_extended, kinds)):
            words += " Of its cells, take the leftmost in its top row."
        if any(map(has_value_text, kinds)):
            words += " Add what stands there, as in r2c5=7."
        return words

    def words(self, solution: Layers, columns: bool = False) -> str:
        """What a booklet says after "Answer"."""
        if self.asks_common:
            return self._common_words()
        sentences = []
        if in_lines := [part.words for part in self._parts if part.in_lines]:
            each = "marked row, from the left"
            if self.counts_columns:
                each = "row, from top to bottom"
            each += ", and then each marked column, from the top" if columns else ""
            sentences.append(f"For each {each}, write {in_lines[0]}.")
            sentences += [f"After a slash, write {words}." for words in in_lines[1:]]
            sentences += ["Skip the gaps that have no cell."] if self._undrawn else []
            sentences += ["A clue's number does not count."] if self._passes_over_clues(solution) else []
        for part in self._parts:
            if not part.in_lines:
                sentences.append(f"{'Then write' if sentences else 'Write'} {part.words}.")
        return " ".join(sentences)

    def _passes_over_clues(self, solution: Layers) -> bool:
        """Whether the key spells numbers, but not those that fill cells as clues."""
        numbered = [
            layer
            for layer in shown_layers(self.problem, View(solution))
            if layer.kind.value.number_form and layer.kind.support.name == "cell" and "corner" not in layer.glyph.name
        ]
        spelt = {name for part in self._parts for name in part.layers} if self._spells_values else set()
        filled = {cell for layer in numbered if layer.name in spelt for cell in layer.entries}
        clued = {cell for layer in numbered if not layer.kind.answer for cell in layer.entries} - self._undrawn
        return bool(filled and clued) and filled.isdisjoint(clued)

    def _printed_cells(self, solution: Layers) -> set[Site]:
        """The cells whose character the puzzle itself shows."""
        problem, names = self.problem, [name for part in self._parts if part.in_lines for name in part.layers]
        known = set(problem.board.blocks)
        known |= {
            cell
            for name in self._points
            for at in lettered_points(problem, name)
            for cell in problem.board.cells_at(at)
        }
        in_each = []
        for name in names:
            used = {site for slot in solution[name] for site in problem.kind(name).sites(slot)}
            cells = {slot for slot in problem.given.get(name, {}) if isinstance(slot, Site)}
            if all(site.is_centre for site in used):
                # Clues that no answer ever shares a cell with, such as a Tapa's.
                clued = ({slot for slot in each if isinstance(slot, Site)} for each in problem.clues.values())
                cells |= {cell for each in clued if used.isdisjoint(each) for cell in each}
            in_each.append(cells)
        return known | set.intersection(*in_each) if in_each else known

    def _open_cells(self, solution: Layers, cells: list[Site], printed: set[Site]) -> int:
        if self.counts_columns:
            given = self.problem.given.get(self._parts[0].layers[0], {})
            first = next((cell for cell in cells if cell in solution[self._parts[0].layers[0]]), None)
            if first is not None and given.get(first, EMPTY) != EMPTY:
                return sum(cell < first and cell not in printed for cell in cells)
        return sum(cell not in printed for cell in cells)

    def warnings(self, solution: Layers, chosen: Selection) -> list[str]:
        """About rows and columns that a contestant can write down without solving."""
        if not self.has_lines:
            return []
        printed = self._printed_cells(solution)
        counts = [(label, self._open_cells(solution, cells, printed)) for label, cells in self._lines(chosen)]
        if self.counts_columns:
            return [] if any(count for _, count in counts) else ["the key is known before the puzzle is solved"]
        ends = {0: "is known before the puzzle is solved", 1: "has just one cell that the puzzle does not print"}
        return [f"{label} of the key {ends[count]}" for label, count in counts if count in ends]

    def suggestion(self, solution: Layers) -> Selection:
        """A row from each half of the board: one that leaves much to solve, and is hard to guess."""
        every = self.select()
        if self.counts_columns or len(every.rows) < 3:
            return every
        printed, lines = self._printed_cells(solution), dict(zip(every.rows, self._lines(every), strict=True))

        listed = {token for entries in self.problem.clues.values() for token in entries.values()}

        def merit(row: int) -> tuple[int, bool, bool, float]:
            cells = lines[row][1]
            text, left = self._line_text(solution, cells), self._open_cells(solution, cells, printed)
            changes = sum(first != second for first, second in pairwise(text))
            is_inner = every.rows[0] < row < every.rows[-1]
            return min(left, 2), len(text) > 1 and text not in listed, is_inner and changes > 1, left + changes / 2

        half = len(every.rows) // 2
        first = max(every.rows[:half], key=merit)
        return Selection((first, max(every.rows[max(half, every.rows.index(first) + 2) :], key=merit)))
