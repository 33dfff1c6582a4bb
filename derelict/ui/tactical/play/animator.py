from derelict.core import ENEMIES, NOBODY, AnyModel, Event, Outcome, highest_first
from derelict.core.events import Contested, Rolled
from derelict.script import counted
from derelict.tactical import ending
from derelict.tactical.table import View, events
from derelict.tactical.table.sight import watchers
from derelict.tactical.texts import rules_text
from derelict.ui.art import palette
from derelict.ui.play.animator import BaseAnimator
from derelict.ui.play.board import effects
from derelict.ui.play.board.layer import middle
from derelict.ui.play.feed import PlayedCard, RollDisplay, SideDice, side_of
from derelict.ui.play.looks import ENEMY_TEXT

from .cards import chain_of

LINGER = 3
"""The seconds into your turn for which the brood's last card can still be read."""
SOUNDS: dict[type[Event], str] = {
    events.Fell: "hit",
    events.Burst: "blast",
    events.Reloaded: "click",
    events.Rerolled: "dice",
    events.SaveRolled: "dice",
    events.PsiSpent: "ping",
    events.BlipDestroyed: "death",
    events.BlipInspected: "blip",
    events.ObjectMoved: "command",
    events.HoleOpened: "tile",
    events.HonorEarned: "honor",
}


class Animator(BaseAnimator[View]):
    """Shows the events of a tactical mission, such as assaults and played cards."""

    own_sounds = SOUNDS

    def roll_of(self, event: Contested | Rolled, view: View) -> RollDisplay:
        if isinstance(event, Rolled):
            return RollDisplay((SideDice(event.title, event.side, highest_first(event.dice)),), "")
        attack, defense = highest_first(event.attack), highest_first(event.defense)
        side = side_of(view, event.attacker)
        if isinstance(event, events.Struck):
            lit = sum(die >= event.needs for die in attack) if event.hits else 0
            verdict = f"{'Hit' if event.hits else 'No hit'}, needing {event.needs}"
            return RollDisplay((SideDice(event.attacker_name, side, attack, lit, not event.hits),), verdict)
        assert isinstance(event, events.Assaulted)
        ours, theirs = event.scores
        throws = (
            SideDice(event.attacker_name, side, attack, int(ours > theirs), ours < theirs),
            SideDice(
                event.defender_name, side_of(view, event.defender), defense, int(theirs > ours), theirs < ours
            ),
        )
        return RollDisplay(
            throws, f"A tie at {ours}" if ours == theirs else f"{max(ours, theirs)} beats {min(ours, theirs)}"
        )

    def _is_seen(self, view: View, square: int) -> bool:
        return bool(watchers(view, square))

    def _traits_of(self, view: View, model: AnyModel) -> list[str]:
        return rules_text(view.rulebook.content, view.rulebook.content.units[model.unit], view, model.id)

    def _takes_turns(self, view: View) -> bool:
        return False

    def _verdict(self, view: View, outcome: Outcome) -> str:
        return ending.verdict(view, outcome).removeprefix("a ")

    def _sound_for(self, event: Event, view: View) -> None:
        super()._sound_for(event, view)
        if isinstance(event, events.CardPlayed):
            self.sound("flip", view.rulebook.content.cards[event.card].sound)

    def _side_in(self, event: Event, view: View) -> int:
        match event:
            case events.CardDiscarded():
                return ENEMIES if event.side == "brood" else view.player
            case events.Rerolled():
                return side_of(view, event.model)
            case events.SaveRolled() | events.Burst():
                return event.model.side
        return super()._side_in(event, view)

    def _record(self, event: Event, view: View) -> None:
        super()._record(event, view)
        feed = self.feed
        match event:
            case events.CardPlayed():
                feed.show_played([*(chain_of(view, feed) if view.pending else ()), PlayedCard(event.card)])
            case events.CardSettled(cancelled=True) if PlayedCard(event.card) in (
                chain := chain_of(view, feed)
            ):
                latest = len(chain) - 1 - chain[::-1].index(PlayedCard(event.card))
                cancelled = PlayedCard(event.card, is_cancelled=True)
                feed.played = [*chain[:latest], cancelled, *chain[latest + 1 :]]
            case events.Stepped() | events.Turned() | events.Fired() if view.stage == "orders":
                feed.show_played([])
            case events.StageBegan(stage="enemy_opening"):
                feed.show_played([])
            case events.StageBegan(stage="opening"):
                feed.played_for = LINGER
            case events.CommandChanged(cause="drawn") if not view.rulebook.keeps_secrets:
                counter = SideDice("Command counter", NOBODY, (event.command,))
                feed.roll, feed.tumbling = RollDisplay((counter,), counted(event.command, "command point")), 0
            case events.SaveRolled(model=model, die=die, needs=needs):
                save = SideDice(f"{model.name}’s save", model.side, (die,), int(die >= needs))
                verdict = "Saved" if die >= needs else f"It needed {needs}"
                feed.roll, feed.tumbling = RollDisplay((save,), verdict), 0

    def _animate_models(self, event: Event, view: View) -> None:
        match event:
            case events.Stepped(model=model) | events.Fell(model=model) if _changes_deck(
                view, event.origin, model.at
            ):
                if model.side >= 0:
                    self.board.camera.show(model.at)
                    self.board.play(effects.ripple(middle(model.at), palette.WHITE), 0.5)
            case events.BlipStepped(blip=blip) if _changes_deck(view, event.origin, blip.at):
                pass
            case _:
                super()._animate_models(event, view)

    def _animate_objects(self, event: Event, view: View) -> None:
        super()._animate_objects(event, view)
        board = self.board
        match event:
            case events.Fell(model=model):
                self._float(f"{model.name} falls", palette.WARNING, model.at)
                board.shake()
            case events.Burst(model=model):
                board.play(effects.blast(middle(model.at)), 0.6)
                board.shake()
            case events.Reloaded(model=model):
                self._float("Reloaded", palette.BOON, model.at)
            case events.PsiSpent(model=model):
                board.play(effects.ripple(middle(model.at), palette.PSYCHIC), 0.6)
            case events.Rerolled() if event.model in view.models:
                words = f"{event.cause.capitalize()}: {event.was} becomes {event.now}"
                self._float(words, palette.OBJECTIVE, view.models[event.model].at)
            case events.SaveRolled(model=model) if event.die >= event.needs:
                self._float("Saved", palette.BOON if model.side >= 0 else ENEMY_TEXT, model.at)
            case events.BlipDestroyed(blip=blip) | events.BlipInspected(blip=blip):
                board.camera.show(blip.square)
                board.play(effects.ripple(middle(blip.square), palette.THREAT), 0.6)
                self._float(f"A blip of {event.value}", ENEMY_TEXT, blip.square)
            case events.WardRaised(at=at):
                board.play(effects.ripple(middle(at), palette.PSYCHIC, 2), 0.6)
            case events.HoleOpened(at=at):
                board.camera.show(at)
                board.play(effects.blast(middle(at), 0.5), 0.45)
                board.shake()


def _changes_deck(view: View, origin: int, square: int) -> bool:
    """Tell whether a step changes deck. The decks lie side by side, and nobody is shown crossing the gap."""
    return view.terrain.is_below(origin) != view.terrain.is_below(square)
