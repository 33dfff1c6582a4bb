from derelict.bots.expedition import EXPEDITION_BOTS
from derelict.expedition.boarding import marines_aboard
from derelict.expedition.orders import Ready, Vote
from derelict.session.expedition import Expedition
from derelict.session.story import Story, story_of
from derelict.ui.art.palette import OBJECTIVE
from derelict.ui.input.seats import ANYONE, BOT, DEFAULT_BOT
from derelict.ui.kit import Screen
from derelict.ui.play.screen import PlayScreen

from . import wording
from .briefing import BoardingBriefing
from .chart import ChartScreen
from .debrief import DebriefScreen
from .end import EndScreen
from .event import EventScreen, NewsOverlay
from .menu import ExpeditionMenu
from .party import ExpeditionNavigator, Party
from .ship import ShipScreen

BOT_PAUSE = 0.2
WATCHING_PAUSE = 3.0
"""With a bot in every seat, each screen stays for this many seconds."""


class ExpeditionFlow:
    """Runs an expedition in the window: shows the screen of each phase, and answers for the bots."""

    def __init__(self, app: ExpeditionNavigator, expedition: Expedition) -> None:
        self.app, self.expedition = app, expedition
        self.party = Party(app, expedition, self.show)
        self._bots = {name: bot(expedition.state.seed) for name, bot in EXPEDITION_BOTS.items()}
        self._story: Story | None = None
        self._shown = ""
        self._wait = 0.0
        for seat, player in enumerate(expedition.state.players):
            if player.is_bot and seat not in app.seats.bots:
                app.seats.give(seat, BOT, DEFAULT_BOT, expedition.state.seed)
        for seat in [seat for seat in app.seats.bots if seat not in self.party.seats]:
            app.seats.give(seat, ANYONE)

    @property
    def _is_watched(self) -> bool:
        return not self.party.people

    def show(self, *, briefs: bool = True) -> None:
        """Show the screen of the phase, unless it is on show. `briefs` opens what is to be read first."""
        app, game, phase = self.app, self.expedition.game, self.party.state.phase
        if phase == self._shown:
            app.refresh()
            return
        self._shown, self._wait = phase, WATCHING_PAUSE if self._is_watched else BOT_PAUSE
        if game is None:
            app.game = None
            app.show(self._screen())
            if briefs:
                self._tell_news()
            return
        app.seats.reseed(game.setup.seed)
        screen = app.play(game)
        assert isinstance(screen, PlayScreen)
        screen.faces = {model: one.face for model, one in marines_aboard(self.party.state).items()}
        if briefs and not (self._is_watched or game.over):
            self.brief()

    def brief(self) -> None:
        self.app.open(BoardingBriefing(self.party))

    def pause(self) -> None:
        self.app.open(ExpeditionMenu(self.party))

    def come_back(self) -> None:
        """Go from a boarding that is over to its debrief."""
        game = self.expedition.game
        assert game is not None
        self._story = story_of(game)
        self.app.sounds.play("victory" if game.outcome == "victory" else "defeat")
        self.party.give(Ready(0))

    def update(self, seconds: float) -> None:
        expedition, bots = self.expedition, self.app.seats.bots
        for seat, player in enumerate(expedition.state.players):
            if player.is_bot != (seat in bots):
                expedition.hand_seat(seat, to_bot=seat in bots)
        self._follow_devices()
        self._wait -= seconds
        if self._wait <= 0 and bots and not expedition.game and len(self.app.layers) == 1:
            self._wait = BOT_PAUSE
            self._answer_for_a_bot()

    def _follow_devices(self) -> None:
        """Players who each have a device board with the option that the recommended preset has for that."""
        presets = [one for one in self.party.content.presets.values() if one.recommended]
        are_apart = self.app.seats.have_own_devices(len(self.party.seats))
        options = [key for one in presets[:1] for key in one.with_own_devices if are_apart]
        if not self.expedition.game and options != self.party.state.options:
            self.expedition.choose_options(options)

    def _answer_for_a_bot(self) -> None:
        state, bots = self.party.state, self.app.seats.bots
        waiting = [seat for seat, one in enumerate(state.players) if not (one.vote or one.is_ready)]
        if state.phase == "over" or (state.phase == "debrief" and not self._is_watched):
            return
        seat = next((seat for seat in waiting if seat in bots), None)
        if seat is None:
            return
        order = self._bots[self.app.seats.bot_name(seat)].choose(self.expedition, seat)
        if not isinstance(order, Vote) or self._is_watched:
            self.party.give(order)
        elif all(votes := [state.players[one].vote or "" for one in self.party.people]):
            # A bot never outvotes the people whom it plays with.
            self.party.give(Vote(seat, max(votes, key=votes.count)))

    def _tell_news(self) -> None:
        state, plan = self.party.state, self.party.plan
        if self._is_watched or state.phase not in ("chart", "over"):
            return
        if state.news and state.ending != "abandoned":
            more = wording.news(self.party, state.news[1:], OBJECTIVE)
            self.app.open(NewsOverlay(self.app, "What came of it", state.news[0], more))
        elif plan.briefing and not (state.route or state.ending):
            self.app.open(NewsOverlay(self.app, plan.name, plan.briefing, wording.how_it_goes(self.party)))

    def _screen(self) -> Screen:
        match self.party.state.phase:
            case "chart":
                return ChartScreen(self.party)
            case "debrief":
                return DebriefScreen(self.party, self._story)
            case "ship":
                return ShipScreen(self.party)
            case "event":
                return EventScreen(self.party)
        # The end screen reads the service record, which saving writes.
        self.app.saves.autosave_now()
        return EndScreen(self.party)
