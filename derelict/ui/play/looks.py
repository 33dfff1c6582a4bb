"""How a model looks, wherever it is shown."""

from typing import NamedTuple

from derelict.core import ENEMIES, AnyModel, BaseView
from derelict.ui.art import mod_art, palette

GUARD = "#A8C8F0"
ENEMY_TEXT = palette.BROOD.colour
FigureLook = tuple[mod_art.Subject, str, str, str | None]


class StatusBadge(NamedTuple):
    """A small icon on a model that shows a state, such as overwatch, or an item."""

    icon: str
    colour: str
    number: int = 1
    numeral: int = 0
    """A number that is written beside it, such as the rounds that a status has left."""


def side_colour(side: int) -> str:
    return palette.PLAYERS[side].colour if side >= 0 else ENEMY_TEXT if side == ENEMIES else palette.SECONDARY


def figure_of(view: BaseView, model: AnyModel) -> FigureLook:
    """Return the body, weapon, gear and colour that a model is drawn with."""
    figure = view.rulebook.content.units[model.unit].figure
    colour = side_colour(model.side) if model.side >= 0 else figure.colour
    plain = None if model.side == ENEMIES else palette.STEEL
    return mod_art.subject(figure.image, figure.body), figure.weapon, figure.gear, colour or plain


def stance_badges(model: AnyModel) -> list[StatusBadge]:
    states = (
        ("wrench", palette.WARNING, model.jammed),
        ("eye", palette.OVERWATCH, model.overwatch),
        ("shield", GUARD, model.guard),
    )
    return [StatusBadge(icon, colour, number) for icon, colour, number in states if number]
