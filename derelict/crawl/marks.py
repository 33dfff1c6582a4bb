"""What each square shows in the text map."""

from derelict.core.pieces import ENEMIES
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.view import View

LEGEND = (
    "A1 marine  !s enemy  () blip  ?? face down  ** token  <> objective  "
    "[] door  ][ open door  ++ connection  EX exit  ^^ fire"
)


def marks_of(view: View) -> dict[int, str]:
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
