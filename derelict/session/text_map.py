"""The hulk drawn in characters, two to a square."""

from derelict.core.grid import position, square_at
from derelict.crawl.table.pieces import ENEMIES, Model
from derelict.crawl.table.view import View

LEGEND = (
    "A1 marine  !s enemy  () blip  ?? face down  ** token  <> objective  "
    "[] door  ][ open door  ++ connection  EX exit  ^^ fire"
)


def text_map(view: View) -> str:
    marks = _marks(view)
    columns, rows = zip(*map(position, marks), strict=True)
    across = range(min(columns), max(columns) + 1)
    lines = ["    " + "".join(f"{column:<4}" for column in across[::2])]
    for row in range(min(rows), max(rows) + 1):
        lines.append(f"{row:>3} " + "".join(marks.get(square_at(column, row), "  ") for column in across))
    return "\n".join(line.rstrip() for line in lines)


def _marks(view: View) -> dict[int, str]:
    """Later marks cover earlier ones."""
    marks = {at: "^^" if section in view.fires else ". " for at, section in view.hulk.floor.items()}
    marks |= {marker.at: "<>" if marker.kind == "objective" else "EX" for marker in view.markers}
    marks |= {end.square: "++" for end in (*view.connections, *view.openings)}
    marks |= {end.square: "EX" for end in view.exits}
    for token in view.tokens.values():
        if token.at is not None:
            marks[token.at] = "<>" if token.objective else "**" if token.encounter else "??"
    marks |= {at: "][" if door.open else "[]" for at, door in view.barriers.items() if door.kind == "door"}
    marks |= {blip.outside or blip.at: "()" for blip in view.blips.values()}
    return marks | {model.at: _badge(model) for model in view.models.values()}


def _badge(model: Model) -> str:
    if len(model.id) == 1 or (model.side >= 0 and len(model.id) == 2):
        return f"{model.id:<2}"
    return ("!" if model.side == ENEMIES else "@") + model.unit[0]
