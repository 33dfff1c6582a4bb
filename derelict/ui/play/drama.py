"""Stages each event: on the board, in the feed, and in sound."""

from collections.abc import Callable

from derelict.core.pieces import ENEMIES, NOBODY
from derelict.core.play import Event
from derelict.crawl.narration import narrate
from derelict.crawl.table import events
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.space import watchers
from derelict.crawl.table.view import View
from derelict.script.prose import counted
from derelict.ui import art
from derelict.ui.art import own, palette
from derelict.ui.play.board import Board, effects
from derelict.ui.play.board.board import Stain
from derelict.ui.play.board.sheet import bearing_of, middle
from derelict.ui.play.feed import Feed, Passing, roll_of, side_of
from derelict.ui.play.looks import ENEMY_TEXT, figure_of, side_colour
from derelict.ui.play.wording import player_name

FLOATING = 1.1
TUMBLE = 0.45
"""The share of a roll's time for which its dice tumble."""
OUTCOMES = {"victory": palette.BOON, "withdrawal": palette.OBJECTIVE, "defeat": palette.THREAT}
SOUNDS: dict[type[Event], str] = {
    events.Hurt: "hit",
    events.Killed: "death",
    events.Jammed: "jam",
    events.Unjammed: "click",
    events.Healed: "command",
    events.Woke: "command",
    events.Departed: "door",
    events.BlipPlaced: "blip",
    events.BlipFlipped: "flip",
    events.TokenFlipped: "flip",
    events.TokenTaken: "command",
    events.TokenDamaged: "hit",
    events.TokenSwitched: "click",
    events.BarrierDamaged: "hit",
    events.BarrierRemoved: "door",
    events.DoorMoved: "door",
    events.SectionLaid: "tile",
    events.Ignited: "flame",
    events.HonorEarned: "honor",
    events.PoolReleased: "threat",
    events.Rolled: "dice",
    events.Focused: "command",
    events.TookOverwatch: "click",
    events.TookGuard: "click",
}


class Drama:
    def __init__(
        self,
        board: Board,
        feed: Feed,
        sound: Callable[..., None],
        rule_line: Callable[[Event, View], str | None],
    ) -> None:
        self.board, self.feed, self.sound = board, feed, sound
        self._rule_line = rule_line
        self._threat = ""

    def stage(self, event: Event, view: View, seconds: float | None) -> None:
        """The view does not have the event yet. One that is skipped leaves only its lasting traces."""
        self._record(event, view)
        if seconds is None:
            return
        if name := SOUNDS.get(type(event)):
            self.sound(
                name, view.encounter(event.token).sound if isinstance(event, events.TokenFlipped) else None
            )
        self._models(event, view)
        self._things(event, view)
        self._fighting(event, view, seconds)
        self._announce(event, view, seconds)

    def _record(self, event: Event, view: View) -> None:
        feed, board = self.feed, self.board
        if line := narrate(event, view) or self._rule_line(event, view):
            feed.write(line, _side_in(event, view))
        match event:
            case events.Contested() | events.Rolled():
                feed.roll, feed.tumbling = roll_of(event, view), 0
                feed.banner = None if feed.banner and feed.banner.has_dice else feed.banner
            case events.TokenFlipped():
                feed.card, feed.inspected = event.token, None
            case events.Said() if view.book.scenario.tutorial:
                feed.teach(event.text)
            case events.Said():
                feed.tell(event.text, palette.OBJECTIVE)
            case events.Killed(model=model) if model.profile.kind != "machine":
                colour = palette.ICHOR if model.side == ENEMIES else palette.BLOOD
                board.stains.append(
                    Stain(
                        art.splat, (colour, board.size, model.at % 3), middle(model.at), model.at * 47 % 360
                    )
                )
            case events.BarrierRemoved(barrier=door) if event.destroyed and door.kind == "door":
                board.stains.append(
                    Stain(art.door, ("wrecked", board.size), middle(door.at), bearing_of(door.direction))
                )

    def _models(self, event: Event, view: View) -> None:
        board, cast = self.board, self.board.cast
        match event:
            case events.Stepped(model=model) | events.Displaced(model=model):
                cast.actor(model.id, event.origin).path.append(middle(model.at))
                if model.side >= 0 or watchers(view, model.at):
                    board.camera.show(model.at)
                    self.sound("step")
            case events.BlipStepped(blip=blip):
                cast.actor(blip.id, event.origin).path.append(middle(blip.outside or blip.at))
            case events.BlipPlaced(blip=blip):
                cast.actor(blip.id, blip.outside or blip.at).entering = 1
                board.play(effects.ripple(middle(blip.outside or blip.at), palette.THREAT), 0.7)
            case events.BlipFlipped(blip=blip):
                board.camera.show(blip.at)
                board.play(effects.ripple(middle(blip.at), palette.THREAT, 2), 0.6)
            case events.ModelPlaced(model=model):
                cast.appear(view, model)
            case events.Hurt(model=model):
                cast.actor(model.id, model.at).flinching = 1
                self._float(f"−{event.hits}", palette.WARNING if model.side >= 0 else palette.WHITE, model.at)
                if model.side >= 0:
                    board.shake()
            case events.Healed(model=model):
                self._float(f"+{event.hits}", palette.BOON, model.at)
            case events.Killed(model=model):
                self._vanish(view, model, palette.WARNING)
                if model.is_marine:
                    self._float(f"{model.name} falls", palette.WARNING, model.at)
            case events.Departed(model=model):
                self._vanish(view, model, palette.BOON)
                self._float(f"{model.name} is out", palette.BOON, model.at)
            case events.Jammed(model=model):
                self._float("JAMMED", palette.WARNING, model.at)
            case events.Unjammed(model=model):
                self._float("Cleared", palette.BOON, model.at)
            case events.Woke(model=model):
                board.camera.show(model.at)
                self._float(f"{model.name} wakes", palette.BOON, model.at)

    def _things(self, event: Event, view: View) -> None:
        board = self.board
        match event:
            case events.SectionLaid(section=section) if not board.is_calm:
                board.ship.slide_in(section)
            case events.TokenFlipped(token=token) if token.at is not None:
                encounter = view.encounter(token)
                board.camera.show(token.at)
                board.cast.actor(token.id, token.at).entering = 1
                board.play(effects.ripple(middle(token.at), encounter.colour), 0.6)
                self._float(encounter.name, encounter.colour, token.at)
            case events.TokenRemoved(token=token) if token.at is not None and token.encounter:
                encounter, at = view.encounter(token), middle(token.at)
                gone = effects.spent_token(own.subject(encounter.image, encounter.icon), encounter.colour, at)
                board.play(effects.blast(at, 0.5) if event.destroyed else gone, 0.45)
            case events.BarrierDamaged(barrier=barrier):
                board.play(effects.sparks(middle(barrier.at), palette.LAMP), 0.35)
            case events.BarrierRemoved(barrier=barrier) if event.destroyed:
                board.play(effects.blast(middle(barrier.at), 0.55), 0.45)
                board.shake()
            case events.MarkerTaken(marker=marker):
                board.play(effects.ripple(middle(marker.at), palette.OBJECTIVE, 2.5), 0.9)
                self._float(f"{marker.kind.capitalize()} reached", palette.OBJECTIVE, marker.at)
            case events.Used() if event.model in view.models:
                self._float(event.label, palette.OBJECTIVE, view.models[event.model].at)

    def _fighting(self, event: Event, view: View, seconds: float) -> None:
        board = self.board
        if isinstance(event, events.Fired):
            self._fire(event, view, max(0.14, seconds))
        if isinstance(event, events.Contested | events.Rolled) and not board.is_calm:
            self.feed.tumbling = seconds * TUMBLE
        if not isinstance(event, events.Contested):
            return
        at, attacker = middle(event.at), board.cast.actors.get(event.attacker or "")
        if event.attacker not in view.blips or watchers(view, event.at):
            board.camera.show(event.at)
        self.sound("melee" if event.kind == "melee" else "dice")
        if event.kind == "melee" and attacker:
            attacker.settle()
            attacker.face(at)
            attacker.lunging = 1
            if event.defender in view.models:
                board.cast.actor(event.defender, event.at).face(attacker.at)
        if event.kind == "psychic":
            board.play(effects.ripple(at, palette.PSYCHIC, 1.8), 0.6)
        if event.hits:
            board.play(effects.sparks(at), 0.35)
        elif not event.hits_back:
            self._float("Miss" if event.kind == "shot" else "Holds", palette.SECONDARY, event.at)

    def _fire(self, event: events.Fired, view: View, seconds: float) -> None:
        board, origin, target = self.board, middle(event.origin), middle(event.target)
        board.camera.show(event.origin, event.target)
        if shooter := board.cast.actors.get(event.shooter or ""):
            shooter.face(target)
        if event.overwatch:
            board.play(effects.ripple(origin, palette.OVERWATCH, 0.9), 0.4)
        if "burn" in event.traits:
            board.play(effects.flame([middle(square) for square in event.caught]), seconds * 3.5)
            self.sound("flame")
            return
        colour = palette.EYES if side_of(view, event.shooter) == ENEMIES else palette.LAMP
        board.play(effects.shot(origin, target, colour), seconds * 1.2)
        self.sound("blast" if "blast" in event.traits else "shot")
        if "blast" in event.traits:
            board.play(effects.blast(target), seconds * 3)
            board.shake()

    def _announce(self, event: Event, view: View, seconds: float) -> None:
        feed = self.feed
        match event:
            case events.StageBegan(stage="opening"):
                title = (
                    f"{player_name(event.player)}’s turn" if view.book.players > 1 else f"Round {event.round}"
                )
                if marines := view.commanded(event.player):
                    self.board.camera.show(*(marine.at for marine in reversed(marines)))
                if feed.banner is None or feed.banner.has_dice or not feed.banner.detail:
                    feed.banner = Passing(title, side_colour(event.player), 0.9)
                self.sound("turn")
            case events.StageBegan(stage="enemy_opening"):
                feed.banner = Passing("Enemy turn", ENEMY_TEXT, 0.7)
            case events.Rolled(purpose="threat"):
                self._threat = f"Rolled {sum(event.dice)} against a pool of {view.stock.pool}"
                feed.banner = Passing(
                    "Threat roll", ENEMY_TEXT, seconds + 0.3, detail=self._threat, has_dice=True
                )
            case events.PoolReleased():
                detail = ". ".join(filter(None, (self._threat, f"{counted(event.blips, 'blip')} aboard")))
                feed.banner, self._threat = (
                    Passing("They break loose", palette.THREAT, 1.6, detail=detail),
                    "",
                )
                self.board.shake()
            case events.StageBegan(stage="closing"):
                self._threat = ""
            case events.ObjectiveCompleted():
                detail = f"{event.done} of {max(event.done, view.objectives)}"
                feed.banner = Passing("Objective complete", palette.OBJECTIVE, 1.5, detail=detail)
            case events.CommandChanged() if event.points > 0:
                self.sound("command")
            case events.GameEnded():
                feed.banner = Passing(event.outcome, OUTCOMES[event.outcome], seconds + 1)

    def _float(self, text: str, colour: str, square: int) -> None:
        # One word to a square, so that none is written over another.
        others = [floater for floater in self.feed.floaters if floater.square != square]
        self.feed.floaters = [*others, Passing(text, colour, FLOATING, square)]

    def _vanish(self, view: View, model: Model, tint: str) -> None:
        angle = self.board.cast.actor(model.id, model.at).angle
        self.board.play(effects.vanishing(figure_of(view, model), middle(model.at), angle, tint), 0.45)


def _side_in(event: Event, view: View) -> int:
    match event:
        case events.ModelChanged() | events.Killed() | events.Departed():
            return int(event.model.side)
        case events.Contested():
            return side_of(view, event.attacker)
        case events.Fired():
            return side_of(view, event.shooter)
        case events.Used() | events.Focused():
            return side_of(view, event.model)
        case events.Rolled():
            return event.side
        case events.SquadChanged():
            return event.squad.seat
        case events.PoolReleased() | events.ThreatRose() | events.BlipFlipped():
            return ENEMIES
    return NOBODY
