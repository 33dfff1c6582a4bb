from derelict.session.game import Game
from derelict.ui.art.palette import CONNECTION, SECONDARY
from derelict.ui.input import Intent
from derelict.ui.kit import Overlay, Ui
from derelict.ui.names import player_name
from derelict.ui.navigation import Navigator

DEAF = 0.7
"""For these seconds a press does nothing, since it was meant for the game."""


class LostPadDialog(Overlay):
    """Holds the game until a pad is back, or the others choose to go on without it."""

    app: Navigator

    def __init__(self, app: Navigator, game: Game, pad: str) -> None:
        super().__init__(app)
        self.game, self.pad, self._age = game, pad, 0.0
        self._seats = [seat for seat in app.seats.held_by(pad) if seat in game.view().rulebook.seats]
        self._force = "the brood" if self._seats == [game.view().rulebook.brood_seat] else "the squad"

    def compose(self, ui: Ui) -> None:
        room = self.dialog(f"{self.pad} is disconnected", 600, 310 if self._seats else 210)
        who = " and ".join(player_name(seat, begins=False) for seat in self._seats)
        words, room = room.cut_top(52, 6)
        ui.paragraph(
            f"The game is paused{f' for {who}' * bool(who)}. It goes on when the pad is back.", words, 17
        )
        label = f"Go on, and let anyone play {self._force}" if who else "Go on without it"
        ui.button(
            "go on", room.row(0, 44, 6), label, self.on_back, icon="play", prompt="back", accent=CONNECTION
        )
        if who:
            label = f"Go on, and let the bot play {self._force}"
            ui.button("bot", room.row(1, 44, 6), label, self._lend, icon="robot")
            ui.paragraph(
                "Either way, the pad takes its seat back when it returns.", room.row(2, 44, 10), 16, SECONDARY
            )

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self.pad not in self.app.seats.lost:
            self.app.close_overlay()

    def on_intent(self, intent: Intent) -> None:
        if self._age >= DEAF:
            super().on_intent(intent)

    def _lend(self) -> None:
        for seat in self._seats:
            self.app.seats.lend_to_bot(seat, self.game.setup.seed)
        self.app.close_overlay()
