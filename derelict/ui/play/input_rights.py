from derelict.core import QuestionKind
from derelict.ui.input import Intent

from .button_row import ButtonRow
from .order_picker import BaseOrderPicker
from .waiting_players import CYCLES

SQUAD_SHORTCUTS = ("advance", "follow", "batter")
WHOLE_SQUAD = ("end_turn", *SQUAD_SHORTCUTS, "cards", "undo", "cut_in", "hint")
"""A player who has only borrowed a marine may not use these intents."""


class InputRights:
    """Decides whether a press from a device counts as an answer to the open question."""

    def __init__(self, picker: BaseOrderPicker, row: ButtonRow) -> None:
        self.picker, self.row, self.runner, self.players = picker, row, picker.runner, picker.runner.players

    def may_answer(self, intent: Intent) -> bool:
        asked = self.runner.asked
        if asked is not None and self.players.may_answer(intent.device, asked):
            return True
        is_own = intent.name not in (*WHOLE_SQUAD, *CYCLES) or self.picker.kind not in (QuestionKind.TURN, "")
        if intent.name == "confirm" and self.picker.kind == QuestionKind.TURN:
            button = self.row.focused
            is_own = (
                not (button.intent or button is self.row.bar.main) if button else not self.picker.would_select
            )
        return is_own and self.players.has_borrowed(intent.device, self.picker.selected)

    def may_interrupt(self, device: str) -> bool:
        """Whether a device may open something over the game, which would stop the player who is asked."""
        asked = self.runner.asked
        return asked is None or self.players.is_bot(asked) or self.players.may_answer(device, asked)
