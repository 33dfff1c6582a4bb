from derelict.core import ENEMIES, Event, has_double
from derelict.core.events import Contested, Rolled
from derelict.crawl.combat.odds import overkill
from derelict.crawl.command import EARNING_FACE
from derelict.crawl.table import View, events
from derelict.crawl.table.space import watchers
from derelict.script import counted, spaced
from derelict.ui.art import mod_art, palette
from derelict.ui.play.board import effects
from derelict.ui.play.board.layer import middle
from derelict.ui.play.feed import RollDisplay, SideDice, Toast, side_of
from derelict.ui.play.looks import ENEMY_TEXT

from .rule_animator import RuleAnimator

SOUNDS: dict[type[Event], str] = {
    events.Healed: "command",
    events.Woke: "command",
    events.TokenTaken: "command",
    events.TokenDamaged: "hit",
    events.TokenSwitched: "click",
    events.BarrierDamaged: "hit",
    events.SectionLaid: "tile",
    events.Ignited: "flame",
    events.HonorEarned: "honor",
    events.PoolReleased: "threat",
    events.Focused: "command",
    events.Warned: "threat",
    events.WarningLanded: "blast",
    events.WarningStopped: "honor",
    events.Escaped: "door",
}


class Animator(RuleAnimator):
    """Shows the events of a Derelict game, such as flipped tokens and threat rolls."""

    own_sounds = SOUNDS
    _threat = ""

    def roll_of(self, event: Contested | Rolled, view: View) -> RollDisplay:
        return _contest(event, view) if isinstance(event, Contested) else _plain(event, view)

    def _is_seen(self, view: View, square: int) -> bool:
        return bool(watchers(view, square))

    def _sound_for(self, event: Event, view: View) -> None:
        super()._sound_for(event, view)
        if isinstance(event, events.TokenFlipped):
            self.sound("flip", view.encounter(event.token).sound)

    def _side_in(self, event: Event, view: View) -> int:
        match event:
            case events.Focused():
                return side_of(view, event.model)
            case events.SquadChanged():
                return event.squad.seat
            case events.PoolReleased() | events.ThreatRose():
                return ENEMIES
        return super()._side_in(event, view)

    def _record(self, event: Event, view: View) -> None:
        super()._record(event, view)
        if isinstance(event, events.TokenFlipped):
            self.feed.card, self.feed.inspected = event.token, None

    def _animate_objects(self, event: Event, view: View) -> None:
        super()._animate_objects(event, view)
        board = self.board
        match event:
            case events.SectionLaid(section=section):
                if not board.reduced_motion:
                    board.ship.slide_in(section)
                tile = view.rulebook.content.tiles.get(section.tile)
                if tile and tile.furnishing != "none":
                    name = tile.name or spaced(section.tile).capitalize()
                    self._float(name, palette.CONNECTION, section.centre)
            case events.TokenFlipped(token=token) if token.at is not None:
                encounter = view.encounter(token)
                board.camera.show(token.at)
                board.sprites.sprite(token.id, token.at).entering = 1
                board.play(effects.ripple(middle(token.at), encounter.colour), 0.6)
                self._float(encounter.name, encounter.colour, token.at)
            case events.TokenRemoved(token=token) if token.at is not None and token.encounter:
                encounter, at = view.encounter(token), middle(token.at)
                gone = effects.spent_token(
                    mod_art.subject(encounter.image, encounter.icon), encounter.colour, at
                )
                board.play(effects.blast(at, 0.5) if event.destroyed else gone, 0.45)
            case events.BarrierDamaged(barrier=barrier):
                board.play(effects.sparks(middle(barrier.at), palette.LAMP), 0.35)
            case events.MarkerTaken(marker=marker):
                board.play(effects.ripple(middle(marker.at), palette.OBJECTIVE, 2.5), 0.9)
                self._float(f"{marker.kind.capitalize()} reached", palette.OBJECTIVE, marker.at)
            case events.Healed(model=model):
                self._float(f"+{event.hits}", palette.BOON, model.at)
            case events.Woke(model=model):
                board.camera.show(model.at)
                self._float(f"{model.name} wakes", palette.BOON, model.at)

    def _announce(self, event: Event, view: View, seconds: float) -> None:
        super()._announce(event, view, seconds)
        feed = self.feed
        match event:
            case events.Rolled(purpose="threat"):
                self._threat = f"Rolled {sum(event.dice)} against a pool of {view.stock.pool}"
                feed.banner = Toast(
                    "Threat roll", ENEMY_TEXT, seconds + 0.3, detail=self._threat, has_dice=True
                )
            case events.PoolReleased():
                detail = ". ".join(filter(None, (self._threat, f"{counted(event.blips, 'blip')} aboard")))
                feed.banner, self._threat = (
                    Toast("They break loose", palette.THREAT, 1.6, detail=detail),
                    "",
                )
                self.board.shake()
            case events.StageBegan(stage="closing"):
                self._threat = ""
            case events.ObjectiveCompleted():
                detail = f"{event.done} of {max(event.done, view.objectives)}"
                feed.banner = Toast("Objective complete", palette.OBJECTIVE, 1.5, detail=detail)
            case events.CommandChanged() if event.points > 0:
                self.sound("command")


def _contest(event: Contested, view: View) -> RollDisplay:
    attack, defense = tuple(sorted(event.attack, reverse=True)), tuple(sorted(event.defense, reverse=True))
    over = overkill(attack, defense) if event.hits else 0
    throws = (
        SideDice(event.attacker_name, side_of(view, event.attacker), attack, over, not event.hits),
        SideDice(
            event.defender_name, side_of(view, event.defender), defense, event.hits_back, event.hits > 0
        ),
    )
    verdict = counted(event.hits, "hit") if event.hits else "No hit"
    verdict = f"{counted(event.hits_back, 'hit')} back" if event.hits_back else verdict
    return RollDisplay(throws, verdict, "OVERKILL" if over or event.hits_back else "")


def _plain(event: Rolled, view: View) -> RollDisplay:
    dice = tuple(sorted(event.dice, reverse=True))
    earned = sum(die >= EARNING_FACE for die in dice) if event.purpose == "command" else 0
    verdicts = {
        "command": f"{counted(earned, 'point')} earned" if earned else "A point takes a 5 or 6",
        "threat": f"{sum(dice)} against a pool of {view.stock.pool}",
        "unjam": "A double: still jammed" if has_double(dice) else "Cleared",
    }
    return RollDisplay((SideDice(event.title, event.side, dice, earned),), verdicts.get(event.purpose, ""))
