from derelict.core import ENEMIES, AnyModel, AnyPiece, Event, has_double, highest_first
from derelict.core.events import Contested, Rolled, Used
from derelict.crawl.combat.odds import overkill
from derelict.crawl.command import EARNING_FACE
from derelict.crawl.table import Model, Token, View, events
from derelict.crawl.table.space import watchers
from derelict.crawl.texts import special_rules
from derelict.script import counted, spaced
from derelict.ui.art import mod_art, palette
from derelict.ui.play.board import effects
from derelict.ui.play.board.layer import middle
from derelict.ui.play.feed import Moment, RollDisplay, SideDice, Toast, side_of
from derelict.ui.play.looks import ENEMY_TEXT
from derelict.ui.play.turn_recap import RecapLine

from .rule_animator import RuleAnimator

FULL_POOL = 10
"""The music takes a pool of so many blips as the greatest threat."""
ALARM = "#3A0618"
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
    _released = 0
    """The blips of a breakout, until the first has landed."""

    def roll_of(self, event: Contested | Rolled, view: View) -> RollDisplay:
        return _contest(event, view) if isinstance(event, Contested) else _plain(event, view)

    def threat(self, view: View) -> float:
        return min(1, view.stock.pool / FULL_POOL)

    def is_survivor(self, model: AnyModel) -> bool:
        return isinstance(model, Model) and model.is_marine and model.encounter is not None

    def _is_seen(self, view: View, square: int) -> bool:
        return bool(watchers(view, square))

    def _traits_of(self, view: View, model: AnyModel) -> list[str]:
        unit = view.rulebook.content.units[model.unit]
        dice = f"Melee {unit.melee}, defense {unit.defense}, move {unit.move}, {counted(unit.hits, 'hit')}"
        return [dice, *special_rules(view.rulebook.content, unit, view, model.id)]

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
        if isinstance(event, Used):
            self.feed.found.drop(lambda one: _name_on(one.piece, view) == event.title)
        if isinstance(event, events.TokenFlipped):
            self.feed.found.drop(lambda one: _name_on(one.piece, view) == _name_on(event.token, view))
            self.feed.found.add(event.token, view)
            self.feed.inspected = None
        if isinstance(event, Rolled) and event.purpose == "threat":
            self.story.recap.news.append(RecapLine("dice_multiple", ENEMY_TEXT, _threat_verdict(event, view)))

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
                verdict = _threat_verdict(event, view).removeprefix("Threat: ")
                feed.banner = Toast("Threat roll", ENEMY_TEXT, seconds + 0.3, detail=verdict, has_dice=True)
            case events.PoolReleased():
                self._released = event.blips
                self.board.shake()
            case events.BlipPlaced(blip=blip) if self._released:
                lines = [f"{counted(self._released, 'blip')} aboard, and hunting"]
                feed.interrupt(
                    Moment(
                        "Breakout",
                        "They break loose",
                        palette.THREAT,
                        blip.square,
                        None,
                        "",
                        lines,
                        seconds=1.5,
                    )
                )
                feed.banner, self._released = None, 0
                self.story.stop_at(blip.square, ALARM, seconds)
                self.board.play(effects.ripple(middle(blip.square), palette.THREAT, 5), max(0.3, seconds))
            case events.ObjectiveCompleted():
                detail = f"{event.done} of {max(event.done, view.objectives)}"
                feed.banner = Toast("Objective complete", palette.OBJECTIVE, 1.5, detail=detail)
            case events.CommandChanged() if event.points > 0:
                self.sound("command")


def _name_on(card: AnyPiece, view: View) -> str:
    return view.encounter(card).name if isinstance(card, Token) else ""


def _threat_verdict(roll: Rolled, view: View) -> str:
    total, pool = sum(roll.dice), view.stock.pool
    if total < pool:
        return f"Threat: {total} is under {pool}, so they break loose"
    return f"Threat: {total} is not under {pool}, so the pool holds"


def _contest(event: Contested, view: View) -> RollDisplay:
    attack, defense = highest_first(event.attack), highest_first(event.defense)
    over = overkill(attack, defense) if event.hits else 0
    throws = (
        SideDice(event.attacker_name, side_of(view, event.attacker), attack, over, not event.hits),
        SideDice(
            event.defender_name, side_of(view, event.defender), defense, event.hits_back, event.hits > 0
        ),
    )
    verdict = counted(event.hits, "hit") if event.hits else "No hit"
    verdict = f"{counted(event.hits_back, 'hit')} back" if event.hits_back else verdict
    return RollDisplay(throws, verdict, "OVERKILL" if max(event.hits, event.hits_back) > 1 else "")


def _plain(event: Rolled, view: View) -> RollDisplay:
    dice = highest_first(event.dice)
    earned = sum(die >= EARNING_FACE for die in dice) if event.purpose == "command" else 0
    verdicts = {
        "command": f"{counted(earned, 'point')} earned" if earned else "A point takes a 5 or 6",
        "threat": f"{sum(dice)}: they break loose"
        if sum(dice) < view.stock.pool
        else f"{sum(dice)}: the pool holds",
        "unjam": "A double: still jammed" if has_double(dice) else "Cleared",
    }
    return RollDisplay((SideDice(event.title, event.side, dice, earned),), verdicts.get(event.purpose, ""))
