"""Picks out what a player must not miss: each fight, a death, a kind of enemy, and the recap."""

from collections.abc import Callable, Sequence
from typing import Generic, cast

from derelict.core import ENEMIES, SOUTH, AnyModel, Event, events
from derelict.session.causes import CauseOfDeath
from derelict.session.rule_sets import rule_set_of
from derelict.ui.art import palette

from .board import Board, effects
from .board.layer import middle
from .board.spotlight import spotlight
from .feed import EventFeed, Fight, Moment, side_of
from .generics import V
from .looks import ENEMY_TEXT, figure_of
from .pacing import DEATH, is_loss
from .turn_recap import TurnRecap

FIGHT_MARGIN = 4
MOURNING = "#1C0308"


class Storyteller(Generic[V]):
    """Follows the events, keeps the camera on each fight, and puts moments and recaps in the feed."""

    def __init__(
        self,
        board: Board,
        feed: EventFeed,
        traits_of: Callable[[V, AnyModel], Sequence[str]],
    ) -> None:
        self.board, self.feed = board, feed
        self._traits_of = traits_of
        self.cause, self.recap = CauseOfDeath(), TurnRecap()
        self.met: set[str] = set()
        """The kinds of enemy that have appeared in this game."""

    def record(self, event: Event, view: V, *, is_death: bool) -> None:
        """Take note of an event that the view does not have yet."""
        self.cause.follow(event, view)
        match event:
            case events.ModelPlaced(model=model):
                self.met.add(model.unit)
            case events.Killed(model=model) if is_death:
                self.recap.add_death(model, self.cause.of(model).sentence)
            case events.StageBegan(stage="enemy_opening"):
                self.recap = TurnRecap()
        self.recap.add(event, side_of(view, event.defender if isinstance(event, events.Contested) else None))

    def present(self, event: Event, view: V, seconds: float | None) -> None:
        """Put up an event's moment, even if its animation is skipped. Call this before `record`."""
        match event:
            case events.ModelPlaced(model=model) if model.side == ENEMIES and model.unit not in self.met:
                self.feed.moments.append(self._introduction(model, view))
                self.stop_at(model.at, palette.VOID, seconds)
            case events.Killed(model=model) if is_loss(event):
                self._mourn(model, view, seconds)
            case events.StageBegan(stage="enemy_opening"):
                self.feed.show_recap([])
            case events.StageBegan(stage="opening") if view.enemy_turn:
                self.feed.show_recap(self.recap.lines())
        self._follow_fight(event, view, seconds)

    def stop_at(self, square: int, shade: str, seconds: float | None) -> None:
        """Bring a square to the middle, a little above the moment's card, and darken all else."""
        self.feed.fight, self.board.camera.held = None, ()
        if seconds:
            self.board.camera.aim(middle(square + SOUTH))
            self.board.play(spotlight(middle(square), shade), seconds + 0.2, is_pause=True)

    def _introduction(self, model: AnyModel, view: V) -> Moment:
        unit = view.rulebook.content.units[model.unit]
        is_leader = model.unit == rule_set_of(view.rulebook).story.leader(view)
        aboard = cast("V", view.view())
        aboard.put_model(model)
        lines = list(self._traits_of(aboard, model))
        kind = "Their leader is aboard" if is_leader else "First contact"
        return Moment(kind, unit.name, ENEMY_TEXT, model.at, figure_of(view, model), unit.text, lines)

    def _mourn(self, model: AnyModel, view: V, seconds: float | None) -> None:
        unit, figure = view.rulebook.content.units[model.unit], figure_of(view, model)
        left = sum(one.id != model.id for one in view.marines(model.side))
        rest = f"{left} of the squad left" if left else "Nobody of the squad is left aboard"
        title = f"{model.name} {'is destroyed' if unit.kind == 'machine' else 'falls'}"
        lines = [self.cause.of(model).sentence, *[rest] * model.is_marine]
        self.feed.interrupt(
            Moment(unit.name, title, palette.WARNING, model.at, figure, "", lines, True, DEATH + 1)
        )
        self.stop_at(model.at, MOURNING, seconds)
        if seconds:
            angle = self.board.sprites.sprite(model.id, model.at).angle
            self.board.play(effects.vanishing(figure, middle(model.at), angle, palette.WARNING), seconds)

    def _follow_fight(self, event: Event, view: V, seconds: float | None) -> None:
        feed, camera = self.feed, self.board.camera
        match event:
            case events.Fired() if view.enemy_turn and seconds:
                feed.fight, camera.held = None, (event.origin, event.target)
                camera.show(margin=FIGHT_MARGIN)
            case events.Contested() if view.enemy_turn and seconds and event.attacker not in view.blips:
                attacker = view.models.get(event.attacker or "")
                feed.fight = Fight(attacker.at if attacker else event.at, event.at, _caption(event))
                feed.banner, camera.held = None, (feed.fight.origin, event.at)
                camera.show(margin=FIGHT_MARGIN)
            case (
                events.Stepped()
                | events.StageBegan()
                | events.Rolled()
                | events.Used()
                | events.BlipFlipped()
            ):
                feed.fight, camera.held = None, ()
        if seconds is None:
            feed.fight, camera.held = None, ()


def _caption(event: events.Contested) -> str:
    return f"{event.attacker_name} {'shoots' if event.kind == 'shot' else 'attacks'} {event.defender_name}"
