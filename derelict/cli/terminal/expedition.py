"""An expedition in the terminal. Its boardings are played as single games are."""

from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from derelict.bots.expedition import EXPEDITION_BOTS
from derelict.bots.expedition_runs import orders_to_next_boarding
from derelict.cli.output import complain, say
from derelict.cli.terminal import single_game
from derelict.cli.terminal.expedition_report import ExpeditionReport
from derelict.cli.terminal.prompt import BYTE_ORDER_MARK
from derelict.cli.terminal.reload import TerminalReload
from derelict.cli.terminal.saving import how_to_go_on, save_to
from derelict.core import IllegalOrder, Order, Question
from derelict.expedition.orders import Ready, Vote
from derelict.session import codes, expedition_saves, failures, service
from derelict.session.content import Content
from derelict.session.expedition import Expedition
from derelict.session.expedition_autosaver import ExpeditionAutosaver
from derelict.session.game import Game
from derelict.session.live_reload import LiveReload

HELP = "Type an order, or: ? (list them), hint, chart, roster, store, name ID NAME, save FILE, abandon, quit."


@dataclass
class _BoardingSaver:
    """Keeps a boarding as part of its expedition."""

    game: Game
    autosaver: ExpeditionAutosaver

    def keep_up(self, *, wait: bool = False) -> None:
        self.autosaver.keep_up(wait=wait)

    def follow(self, game: Game) -> None:
        self.game = game


class TerminalExpedition:
    """Plays an expedition. It is saved at every step, unless a bot plays it."""

    def __init__(self, content: Content, expedition: Expedition, *, shows_rules: bool = False) -> None:
        self.content, self.expedition, self.shows_rules = content, expedition, shows_rules
        self._autosaver = ExpeditionAutosaver(expedition, complain)
        self._hint: Order | None = None

    @property
    def _report(self) -> ExpeditionReport:
        return ExpeditionReport(self.expedition)

    def play(self, bot: str | None) -> None:
        expedition = self.expedition
        _say_all(self._report.opening())
        if code := codes.of_expedition(expedition.state):
            say(f"A friend gets the same one with: derelict play --code {code}")
        with failures.reported("In an expedition, in the terminal", lambda: expedition.game):
            if bot:
                self._watch(bot)
            else:
                self._play_and_keep()
        if expedition.over:
            _say_all(self._report.ending())
            if not bot:
                self._show_awards()

    def _watch(self, bot: str) -> None:
        while not self.expedition.over:
            phase = self._show_phase()
            for order in orders_to_next_boarding(self.expedition, bot):
                say(f"> {order}")
                phase = self._show_phase(phase)
            if self.expedition.game and not self._board(self.expedition.game, bot):
                say("The boarding does not end, so the bot stops here.")
                return

    def _play_and_keep(self) -> None:
        expedition, autosaver = self.expedition, self._autosaver
        say(HELP)
        try:
            phase = ""
            while question := expedition.question:
                autosaver.keep_up(wait=True)
                phase = self._show_phase(phase)
                if not (self._board(expedition.game, None) if expedition.game else self._ask(question)):
                    break
                if expedition.game and expedition.game.over:
                    expedition.apply(Ready(0))
        finally:
            if autosaver.keep_now() and autosaver.path and not expedition.over:
                say(f"The expedition is kept. {how_to_go_on(autosaver.path)}")

    def _show_phase(self, shown: str = "") -> str:
        """Shows the phase, unless it is the one that was last shown."""
        state = self.expedition.state
        if state.phase != shown:
            _say_all(["", *(state.news if state.phase in ("chart", "over") else ()), *self._report.phase()])
        return state.phase

    def _board(self, game: Game, bot: str | None) -> bool:
        """Tells whether the boarding was played to its end."""
        wreck = self.expedition.state.last_wreck
        say(f"You board {wreck.name}. {wreck.text}".strip())
        tracer = None
        if self.shows_rules:
            tracer = TerminalReload(LiveReload(self.content, lambda _: game, shows_rules=True))
        with tracer.watching() if tracer else nullcontext():
            single_game.play_boarding(_BoardingSaver(game, self._autosaver), bot, tracer, self._save)
        return game.over

    def _ask(self, question: Question) -> bool:
        """Reads one line and acts on it. Tells whether to go on."""
        expedition, hint = self.expedition, self._hint
        usual = hint or (Ready(question.player) if expedition.state.phase == "debrief" else None)
        how = "ready" if Ready(question.player) in question.orders else "vote ID"
        say(
            f"Player {question.player + 1}: {question.prompt}. "
            + (f"Enter alone gives: {usual}" if usual else f"Type `{how}` to go on.")
        )
        try:
            line = input("> ").removeprefix(BYTE_ORDER_MARK).strip()
        except EOFError:
            return False
        self._hint = None
        if line.lower() in ("quit", "exit"):
            return False
        try:
            self._act(question, line or str(usual or "?"))
        except IllegalOrder as refusal:
            complain(f"{refusal} Type ? for the orders.")
        return True

    def _act(self, question: Question, line: str) -> None:
        expedition, (word, *rest) = self.expedition, line.split()
        match word.lower():
            case "?" | "help":
                _say_all([*(f"  {order}" for order in question.orders), HELP])
            case "hint":
                self._hint = EXPEDITION_BOTS["tactician"](0).choose(expedition, question.player)
            case "chart" | "map":
                _say_all(self._report.chart())
            case "roster":
                _say_all(self._report.roster())
            case "store":
                _say_all(self._report.store() if expedition.state.phase == "ship" else ["The store is shut."])
            case "name" if rest:
                expedition.rename(rest[0].lower(), " ".join(rest[1:]))
                _say_all(self._report.roster())
            case "save":
                self._save(line[len(word) :].strip().strip('"'))
            case "abandon" if [word.lower() for word in rest] == ["all"]:
                expedition.abandon()
            case "abandon":
                say("That ends it for good, where `quit` keeps it. If you mean it, type `abandon all`.")
            case _:
                order = expedition.order_for(line)
                expedition.apply(order)
                if not isinstance(order, Ready | Vote):
                    _say_all(self._report.roster())

    def _save(self, name: str) -> None:
        if name:
            snapshot = expedition_saves.snapshot(self.expedition)
            save_to(name, lambda path: expedition_saves.write(path, snapshot), _is_an_expedition)
        elif self._autosaver.keep_now() and self._autosaver.path:
            say(f"It is saved after every order. {how_to_go_on(self._autosaver.path)}")

    def _show_awards(self) -> None:
        record, state = service.read(), self.expedition.state
        single_game.show_commendations(self.content.definitions, self.expedition.id)
        levels = {depth.level for depth in self.content.definitions.depths.values()}
        if state.ending == "won" and record.open_depth == state.depth + 1 and record.open_depth in levels:
            say(f"Depth {record.open_depth} is open: add --depth {record.open_depth}.")


def _is_an_expedition(path: Path) -> bool:
    return expedition_saves.look_at(path).about is not None


def _say_all(lines: Iterable[str]) -> None:
    say("\n".join(lines))
