"""The card of the unit that the brood's player is about to buy, or to pick for the pool."""

from derelict.core import ENEMIES, NORTH, Choose, QuestionKind
from derelict.tactical.table import Model, View
from derelict.tactical.texts import rules_text
from derelict.ui.kit import Box, Ui
from derelict.ui.play.hud import card
from derelict.ui.play.hud.contents import HudContext, InfoCard
from derelict.ui.play.looks import ENEMY_TEXT, figure_of


def draw(ui: Ui, room: Box, context: HudContext[View]) -> bool:
    """Draw it for the button under the mouse or in focus, and tell whether there is one."""
    view, row = context.view, context.row
    if ui.is_small or context.picker.kind not in (QuestionKind.BUY, QuestionKind.SPECIALS):
        return False
    hovered = (one for index, one in enumerate(row.buttons) if ui.focus == ("button", index))
    button = next(hovered, None) or row.focused
    if not (button and button.orders and isinstance(order := button.orders[0], Choose)):
        return False
    key, content = str(order.choice), view.rulebook.content
    unit = content.units[key]
    figure = figure_of(view, Model("", key, unit.name, ENEMIES, 0, NORTH, False))
    shown = InfoCard("Enemy", unit.name, ENEMY_TEXT, "", unit.text, rules_text(content, unit, view), figure)
    card.card(ui, room, shown, lambda: None)
    return True
