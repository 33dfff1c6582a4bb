from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, cast

from derelict.core import ENEMIES, NOBODY, AnyModel, Barrier, BaseView, Event, Outcome, events
from derelict.script.lessons import lesson_in
from derelict.session.recap import GAP, Recalled
from derelict.session.rule_sets import rule_set_of
from derelict.ui import art
from derelict.ui.art import palette
from derelict.ui.names import named, player_name

from .board import Board, effects
from .board.board import Stain
from .board.layer import bearing_of, middle
from .board.spotlight import delayed
from .feed import EventFeed, RollDisplay, Toast, side_of
from .generics import V
from .looks import ENEMY_TEXT, figure_of, side_colour
from .pacing import is_loss
from .storyteller import Storyteller

FLOATING = 1.1
TUMBLE, LONGEST_TUMBLE = 0.4, 0.35
"""The share of a roll's time for which its dice tumble, and the most seconds."""
OUTCOMES = {"victory": palette.BOON, "withdrawal": palette.OBJECTIVE, "defeat": palette.THREAT}
SOUNDS: dict[type[Event], str] = {
    events.Hurt: "hit",
    events.Killed: "death",
    events.Jammed: "jam",
    events.Unjammed: "click",
    events.Departed: "door",
    events.BlipPlaced: "blip",
    events.BlipFlipped: "flip",
    events.BarrierRemoved: "door",
    events.DoorMoved: "door",
    events.Rolled: "dice",
    events.TookOverwatch: "click",
    events.TookGuard: "click",
}


def _sound_of(view: BaseView, model: AnyModel) -> str | None:
    return view.rulebook.content.units[model.unit].sound


class BaseAnimator(ABC, Generic[V]):
    """Turns each game event into movement on the board, lines in the log, and sound."""

    own_sounds: Mapping[type[Event], str]
    """The sounds of the events that only one rule set has."""

    def __init__(
        self,
        board: Board,
        feed: EventFeed,
        sound: Callable[..., None],
        rule_line: Callable[[Event, V], str | None],
    ) -> None:
        self.board, self.feed, self.sound = board, feed, sound
        self._rule_line = rule_line
        self.story = Storyteller(board, feed, self._traits_of)

    def animate(self, event: Event, view: V, seconds: float | None) -> None:
        """Show an event that the view does not have yet. With no `seconds`, leave only its lasting traces."""
        views, side = self.board.views, self._side_in(event, view)
        views.acting = side if side >= 0 else views.acting
        views.is_watching |= view.enemy_turn
        self.story.present(event, view, seconds)
        self._record(event, view)
        if seconds is None:
            return
        self._sound_for(event, view)
        self._animate_models(event, view)
        self._animate_objects(event, view)
        self._animate_combat(event, view, seconds)
        self._announce(event, view, seconds)

    def recall(self, past: Sequence[Recalled], now: V) -> None:
        """Leave the lasting traces of all that happened before a game was saved."""
        feed, seen = self.feed, None
        for recalled in past:
            if recalled.follows_gap:
                self._bridge_gap(seen or cast("V", recalled.view), cast("V", recalled.view))
            feed.is_lesson_read = True
            for event, view in recalled.each_event():
                self._record(event, seen := cast("V", view))
        self.story.met |= {model.unit for model in now.models.values()} if past else set()
        feed.notice = None
        feed.show_played([])
        feed.found.keep_latest(now)

    def start_again(self, past: Sequence[Recalled], now: V) -> None:
        """Put the traces of another part of the game in place of those that are there."""
        self.feed.clear()
        self.board.stains.clear()
        self.story.met.clear()
        self.recall(past, now)

    def threat(self, view: V) -> float:
        """Rate from 0 to 1 how near the enemies who are not yet aboard are to breaking loose."""
        return 0

    def is_survivor(self, model: AnyModel) -> bool:
        return False

    @abstractmethod
    def roll_of(self, event: events.Contested | events.Rolled, view: V) -> RollDisplay: ...

    @abstractmethod
    def _is_seen(self, view: V, square: int) -> bool: ...

    @abstractmethod
    def _traits_of(self, view: V, model: AnyModel) -> Sequence[str]:
        """List what a player should know of an enemy, the most telling first."""

    def _is_unseen(self, event: Event, view: V) -> bool:
        """Tell whether an event is a blip's battering out of sight, which takes neither dice nor camera."""
        return (
            isinstance(event, events.Contested)
            and event.attacker in view.blips
            and not self._is_seen(view, event.at)
        )

    def _takes_turns(self, view: V) -> bool:
        """Tell whether each player has a separate turn."""
        return view.rulebook.players > 1 and not view.rulebook.shared_turn

    def _is_death(self, event: Event) -> bool:
        return isinstance(event, events.Killed)

    def _verdict(self, view: V, outcome: Outcome) -> str:
        return outcome

    def _sound_for(self, event: Event, view: V) -> None:
        if name := SOUNDS.get(type(event)) or self.own_sounds.get(type(event)):
            self.sound(name)
        match event:
            case events.Used(model=actor) | events.Fired(shooter=str(actor), sound=None):
                if actor in view.models and (own := _sound_of(view, view.models[actor])):
                    self.sound("blip", own)

    def _side_in(self, event: Event, view: V) -> int:
        """Return the side whose colour the event's line has in the log."""
        match event:
            case events.ModelChanged() | events.Killed() | events.Departed():
                return int(event.model.side)
            case events.Contested():
                return side_of(view, event.attacker)
            case events.Fired():
                return side_of(view, event.shooter)
            case events.Used():
                return side_of(view, event.model)
            case events.Rolled():
                return event.side
        return ENEMIES if isinstance(event, events.BlipFlipped) else NOBODY

    def _record(self, event: Event, view: V) -> None:
        feed = self.feed
        feed.round = max(1, event.round if isinstance(event, events.StageBegan) else view.round)
        self.story.record(event, view, is_death=self._is_death(event))
        if line := rule_set_of(view.rulebook).narrate(event, view) or self._rule_line(event, view):
            feed.write(named(line), self._side_in(event, view))
        match event:
            case events.Contested() | events.Rolled() if not self._is_unseen(event, view):
                feed.roll, feed.tumbling = self.roll_of(event, view), 0
                feed.banner = None if feed.banner and feed.banner.has_dice else feed.banner
            case events.StageBegan(stage="opening"):
                feed.drop_lesson()
            case events.Said() if lesson := lesson_in(event, view):
                feed.teach(lesson)
            case events.Said():
                feed.tell(named(event.text), palette.OBJECTIVE)
            case events.Killed() if self._is_death(event):
                self._spill_blood(event.model, view)
            case events.BarrierRemoved() if event.destroyed:
                self._leave_wreck(event.barrier)

    def _bridge_gap(self, before: V, after: V) -> None:
        """Leave what traces two views tell of the unknown events between them."""
        self.feed.write(GAP)
        self.feed.roll = None
        for model in after.fallen[len(before.fallen) :]:
            self._spill_blood(model, after)
        for square, barrier in before.barriers.items():
            if square not in after.barriers:
                self._leave_wreck(barrier)

    def _spill_blood(self, model: AnyModel, view: V) -> None:
        unit, variety = view.rulebook.content.units[model.unit], (self.board.size, model.at % 3)
        if unit.kind == "machine":
            return
        at, angle = middle(model.at), model.at * 47 % 360
        if model.side == ENEMIES:
            self.board.stains.append(Stain(art.remains_of(unit.figure.body), variety, at, angle))
        else:
            self.board.stains.append(Stain(art.splat, (palette.BLOOD, *variety), at, angle))

    def _leave_wreck(self, barrier: Barrier) -> None:
        if barrier.kind == "door":
            wreck = "wrecked", self.board.size
            self.board.stains.append(
                Stain(art.door, wreck, middle(barrier.at), bearing_of(barrier.direction))
            )

    def _animate_models(self, event: Event, view: V) -> None:
        board, sprites = self.board, self.board.sprites
        match event:
            case events.Stepped(model=model) | events.Displaced(model=model):
                sprites.sprite(model.id, event.origin).path.append(middle(model.at))
                self.feed.floaters = [one for one in self.feed.floaters if one.square != model.at]
                if model.side >= 0 or self._is_seen(view, model.at):
                    board.camera.show(model.at)
                    self.sound("step")
            case events.BlipStepped(blip=blip):
                sprites.sprite(blip.id, event.origin).path.append(middle(blip.square))
            case events.BlipPlaced(blip=blip):
                sprites.sprite(blip.id, blip.square).entering = 1
                board.play(effects.ripple(middle(blip.square), palette.THREAT), 0.7)
            case events.BlipFlipped(blip=blip):
                board.camera.show(blip.at)
                board.play(effects.ripple(middle(blip.at), palette.THREAT, 2), 0.6)
            case events.ModelPlaced(model=model):
                sprites.appear(view, model)
                if own := _sound_of(view, model):
                    self.sound("blip", own)
            case events.Hurt(model=model):
                sprites.sprite(model.id, model.at).flinching = 1
                self._float(f"−{event.hits}", palette.WARNING if model.side >= 0 else palette.WHITE, model.at)
                if model.side >= 0:
                    board.shake()
            case events.Killed(model=model) if self._is_death(event) and not is_loss(event):
                self._vanish(view, model, palette.WARNING)
            case events.Departed(model=model):
                self._vanish(view, model, palette.BOON)
                self._float(f"{model.name} is out", palette.BOON, model.at)
            case events.Jammed(model=model):
                self._float("JAMMED", palette.WARNING, model.at)
            case events.Unjammed(model=model):
                self._float("Cleared", palette.BOON, model.at)

    def _animate_objects(self, event: Event, view: V) -> None:
        match event:
            case events.BarrierRemoved(barrier=barrier) if event.destroyed:
                self.board.play(effects.blast(middle(barrier.at), 0.55), 0.45)
                self.board.shake()
            case events.Used() if event.model in view.models:
                self._float(event.label, palette.OBJECTIVE, view.models[event.model].at)

    def _animate_combat(self, event: Event, view: V, seconds: float) -> None:
        board = self.board
        if isinstance(event, events.Fired):
            self._fire(event, view, max(0.14, seconds))
        tumble = 0 if board.reduced_motion else min(LONGEST_TUMBLE, seconds * TUMBLE)
        if isinstance(event, events.Contested | events.Rolled) and not self._is_unseen(event, view):
            self.feed.tumbling = tumble
        if not isinstance(event, events.Contested):
            return
        at, attacker = middle(event.at), board.sprites.by_id.get(event.attacker or "")
        if not self._is_unseen(event, view):
            board.camera.show(event.at)
        model = None if event.kind == "shot" else view.models.get(event.attacker or "")
        self.sound("melee" if event.kind == "melee" else "dice", _sound_of(view, model) if model else None)
        if event.kind == "melee" and attacker:
            attacker.settle()
            attacker.face(at)
            attacker.lunging = 1
            if event.defender in view.models:
                board.sprites.sprite(event.defender, event.at).face(attacker.at)
        if event.kind == "psychic":
            board.play(effects.ripple(at, palette.PSYCHIC, 1.8), 0.6)
        if event.hits:
            board.play(delayed(effects.sparks(at), tumble / (tumble + 0.35)), tumble + 0.35)
        elif not event.hits_back:
            self._float("Miss" if event.kind == "shot" else "Holds", palette.SECONDARY, event.at, tumble)

    def _fire(self, event: events.Fired, view: V, seconds: float) -> None:
        board, origin, target = self.board, middle(event.origin), middle(event.target)
        board.camera.show(event.origin, event.target)
        if shooter := board.sprites.by_id.get(event.shooter or ""):
            shooter.face(target)
        if event.overwatch:
            board.play(effects.ripple(origin, palette.OVERWATCH, 0.9), 0.4)
        if "burn" in event.traits:
            board.play(effects.flame([middle(square) for square in event.caught]), seconds * 3.5)
            self.sound("flame", event.sound)
            return
        colour = palette.EYES if side_of(view, event.shooter) == ENEMIES else palette.LAMP
        board.play(effects.shot(origin, target, colour), seconds * 1.2)
        self.sound("blast" if "blast" in event.traits else "shot", event.sound)
        if "blast" in event.traits:
            board.play(effects.blast(target), seconds * 3)
            board.shake()

    def _announce(self, event: Event, view: V, seconds: float) -> None:
        feed = self.feed
        match event:
            case events.StageBegan(stage="opening") if (
                view.stage != "opening" or not view.rulebook.shared_turn
            ):
                turn = f"{player_name(event.player)}’s turn"
                title = turn if self._takes_turns(view) else f"Round {event.round}"
                if marines := self.board.flow.commanded(view, event.player):
                    self.board.camera.show(*(marine.at for marine in reversed(marines)))
                if feed.banner is None or feed.banner.has_dice or not feed.banner.detail:
                    feed.banner = Toast(title, side_colour(event.player), 0.9)
                self.sound("turn")
            case events.StageBegan(stage="enemy_opening"):
                feed.banner = Toast(
                    "The brood’s turn" if view.rulebook.keeps_secrets else "Enemy turn", ENEMY_TEXT, 0.7
                )
            case events.GameEnded():
                feed.banner = Toast(self._verdict(view, event.outcome), OUTCOMES[event.outcome], seconds + 1)

    def _float(self, text: str, colour: str, square: int, delay: float = 0) -> None:
        # One word to a square, so that none is written over another.
        others = [floater for floater in self.feed.floaters if floater.square != square]
        self.feed.floaters = [*others, Toast(text, colour, FLOATING, square, age=-delay)]

    def _vanish(self, view: V, model: AnyModel, tint: str) -> None:
        angle = self.board.sprites.sprite(model.id, model.at).angle
        self.board.play(effects.vanishing(figure_of(view, model), middle(model.at), angle, tint), 0.45)
