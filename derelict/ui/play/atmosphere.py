"""All that sets the mood of a game and changes nothing in it."""

from typing import Any

from derelict.core import ENEMIES, AnyModel, BaseView, Event, events, range_between
from derelict.script.speech import Cue
from derelict.session.game import Game
from derelict.ui.navigation import Navigator

from . import tracker
from .animator import BaseAnimator
from .speech import Chatter

NOISES = {"scrape": "Scraping", "knock": "Knocking", "skitter": "Scuttling"}
"""These take turns, so that none tells what a blip is."""
EARSHOT = 9
NOISE_ON_SHOW = 5
AMBUSH_RANGE = 2
PULSES = 8
"""The tracker sounds so many times after its reading changes, and then leaves you to think."""
FLASH = 0.15
CALM = 0.4


class Atmosphere:
    """Follows a game's view and events with the tension, the tracker, noises, stings and speech."""

    def __init__(self, app: Navigator, animator: BaseAnimator[Any], game: Game) -> None:
        self._animator, self._sound = animator, app.sounds.play
        is_lesson = game.view().rulebook.scenario.tutorial
        self.chatter = Chatter(() if is_lesson else app.content.definitions.speech.values(), game.setup.seed)
        self.tension: float | None = None
        """From 0 to 1, or None once the game is over."""
        self.contact: tracker.Contact | None = None
        self.noise = ""
        """The caption of what was just heard."""
        self._revision: int | None = None
        self._since_pulse = self._since_noise = 0.0
        self._pulses_left = self._noises = 0
        self._noise_turn = self._sting_turn = -1
        self._is_from_blip = False

    @property
    def is_pulsing(self) -> bool:
        return self.contact is not None and self._since_pulse < FLASH

    def update(self, view: BaseView, revision: int, seconds: float) -> None:
        if revision != self._revision:
            self._revision, contact = revision, tracker.nearest_blip(view)
            if contact and contact.distance != (self.contact and self.contact.distance):
                self._pulses_left = PULSES
            self.contact = contact
            self.tension = None if view.outcome else tracker.tension(view, self._animator.threat(view))
            self._animator.board.tension = self.tension or 0
        self.chatter.update(seconds)
        self._since_pulse += seconds
        self._since_noise += seconds
        self.noise = self.noise if self._since_noise < NOISE_ON_SHOW else ""
        if self.contact and not view.outcome and self._since_pulse >= self.contact.interval:
            self._since_pulse = 0
            if self._pulses_left:
                self._pulses_left -= 1
                self._sound("tracker")

    def animate(self, event: Event, view: BaseView, seconds: float | None) -> None:
        """Pass an event on to the animator, and answer it unless it is skipped."""
        self._animator.animate(event, view, seconds)
        if seconds is not None:
            self._answer(event, view)

    def _answer(self, event: Event, view: BaseView) -> None:
        match event:
            case events.BlipStepped(blip=blip):
                self._hear(view, blip.square)
            case events.BlipFlipped():
                self._is_from_blip = True
            case events.RuleFired() | events.Stepped():
                self._is_from_blip = False
            case events.ModelPlaced(model=model) if view.stage != "start":
                self._meet(view, model)
            case events.Killed(model=model) if model.is_marine:
                self._sound("fallen")
                others = [one for one in self._near(view, model.at) if one.id != model.id]
                cue: Cue = "alone" if len(view.marines()) == 2 and not view.departed else "loss"
                self.chatter.cue(cue, others, view.round, model.name)
            case events.Killed(model=model) if model.side == ENEMIES and not view.enemy_turn:
                self.chatter.cue("kill", self._near(view, model.at)[:1], view.round)
            case events.Hurt(model=model) if model.is_marine and model.hits > 0:
                self.chatter.cue("wound", [model], view.round)
            case events.Jammed(model=model) if model.is_marine:
                self.chatter.cue("jam", [model], view.round)
            case events.StageBegan(stage="opening") if (
                event.round > 1 and (self.tension or 0) < CALM and not self.contact
            ):
                self.chatter.cue("quiet", self._near(view, 0), event.round)
        if isinstance(event, events.Stepped) and view.round == 1 and event.model.is_marine:
            self.chatter.cue("boarding", [event.model], view.round)

    def _near(self, view: BaseView, square: int) -> list[AnyModel]:
        """List the marines who are awake, from the nearest to a square."""
        awake = (one for one in self._animator.board.flow.commanded(view) if one.is_marine)
        return sorted(awake, key=lambda one: range_between(one.at, square))

    def _hear(self, view: BaseView, square: int) -> None:
        heard = None if view.turn == self._noise_turn else tracker.nearest(view, [square])
        if heard and heard.distance <= EARSHOT:
            sound = list(NOISES)[self._noises % len(NOISES)]
            self._noises, self._noise_turn, self._since_noise = self._noises + 1, view.turn, 0
            self.noise = f"{NOISES[sound]} to the {heard.way}"
            self._sound(sound)
            self.chatter.cue("noise", self._near(view, square), view.round)

    def _meet(self, view: BaseView, model: AnyModel) -> None:
        """An enemy is an ambush if it comes from no blip in your own turn, or appears at arm's length."""
        if self._animator.is_survivor(model):
            self.chatter.cue("rescue", [model], view.round)
        if model.side != ENEMIES or view.turn == self._sting_turn:
            return
        near = tracker.nearest(view, [model.at])
        if near and (near.distance <= AMBUSH_RANGE or not (self._is_from_blip or view.enemy_turn)):
            self._sting_turn = view.turn
            self._sound("ambush")
            self.chatter.cue("ambush", self._near(view, model.at), view.round)
        elif near:
            self.chatter.cue("contact", self._near(view, model.at), view.round)
