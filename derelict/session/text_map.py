"""The hulk drawn in characters, two to a square."""

from derelict.core import BaseView, position, square_at
from derelict.session.rule_sets import rule_set_of


def text_map(view: BaseView) -> str:
    marks = rule_set_of(view.rulebook).text_report.marks_of(view)
    columns, rows = zip(*map(position, marks), strict=True)
    across = range(min(columns), max(columns) + 1)
    lines = ["    " + "".join(f"{column:<4}" for column in across[::2])]
    for row in range(min(rows), max(rows) + 1):
        lines.append(f"{row:>3} " + "".join(marks.get(square_at(column, row), "  ") for column in across))
    return "\n".join(line.rstrip() for line in lines)
