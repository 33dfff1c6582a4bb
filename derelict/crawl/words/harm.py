"""Effects that attack, hurt and kill."""

from typing import ClassVar, Literal

from derelict.core import MOST_DICE, Play
from derelict.crawl.combat import aiming, fighters, hazards, shooting
from derelict.crawl.context import Context
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.enemy import blips
from derelict.crawl.searching import Search
from derelict.crawl.table import Token
from derelict.crawl.table.events import Ignited
from derelict.script import Case, Clause, Runs, counted
from derelict.script.targets import THE_MODEL, Target
from derelict.script.words import AWAKE, Accepts, Amount, DiceCount, Effect, Effects, Names, Role, clauses_of


def _dice(amount: Amount, context: Context) -> int:
    return max(1, min(MOST_DICE, amount.value(context)))


def _is_exposed(context: Context, piece: fighters.Victim) -> bool:
    is_face_down = isinstance(piece, Token) and piece.encounter is None
    return piece.at in context.view.hulk.floor and not is_face_down


class Attack(Effect[Context], word="attack"):
    """One attack roll, against which each target defends for itself. Blips that it catches are flipped."""

    accepts: ClassVar[Accepts] = {"target": (*AWAKE, "tokens", "objectives", "doors")}
    dice: DiceCount
    """For the attack roll."""
    target: Target = THE_MODEL
    """Who is attacked."""
    instead_of_hits: Effects = ()
    """Done for each target that loses, as `the_target`."""
    kind: Literal["hazard", "psychic"] = "hazard"
    """How it is shown, and what `attack_is` calls it."""

    def gives(self, field: str) -> tuple[Role, ...]:
        return ("the_target",) if field == "instead_of_hits" else ()

    def run(self, context: Context) -> Play[None]:
        state = context.state
        if {"models", "enemies"} & set(self.target.all):
            for blip in list(state.blips.values()):
                if blip.outside is None and Search(context, self.target).passes(blip):
                    blips.flip(state, blip.id)
        pieces = map(state.piece, (yield from context.pick(self.target)))
        victims = [one for one in pieces if isinstance(one, fighters.Victim) and _is_exposed(context, one)]
        # An attack that another's rules make is nobody's, or it would set those rules off again.
        enemy = context.enemy if context.attack is None else None
        attacker = fighters.Attacker(
            enemy.id if enemy else None, context.title, _dice(self.dice, context), context.credit
        )
        if not self.instead_of_hits:
            yield from hazards.strike(state, attacker, victims, self.kind)
            return
        for result in (yield from hazards.roll_against(state, attacker, victims, self.kind)):
            if result.hits:
                yield from context.about(result.defender).run(self.instead_of_hits)

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        dice = counted(self.dice.describe(names), "die", "dice")
        attack = Clause(f"attack {self.target.describe(names)} with {dice}")
        instead = clauses_of(self.instead_of_hits, {**names, "the_target": "it"}, runs)
        return [
            Clause(cases=[Case("", [attack]), Case("for each that loses", instead)]) if instead else attack
        ]


class Blast(Effect[Context], word="blast"):
    """The player aims a blast at a square that this piece sees. It may not catch a marine."""

    needs = ("place",)
    shorthand = "dice"
    dice: DiceCount
    """For the attack roll."""

    def _weapon(self, context: Context) -> Weapon:
        return Weapon(name=context.title, dice=_dice(self.dice, context), traits=("blast",))

    def _squares(self, context: Context) -> list[int]:
        if context.square is None:
            return []
        aim = aiming.Aim(context.view, context.asked)
        return list(aim.marks(self._weapon(context), context.square).values())

    def possible(self, context: Context) -> bool:
        return bool(self._squares(context))

    def run(self, context: Context) -> Play[None]:
        origin, squares, weapon = context.square, self._squares(context), self._weapon(context)
        if origin is not None and squares:
            target = yield from context.ask_for_square(f"{context.title}: aim at a square", squares)
            attacker = fighters.Attacker(context.the_model, context.title, weapon.dice, context.asked)
            yield from shooting.discharge(context.state, attacker, weapon, origin, target)

    def describe(self, names: Names) -> str:
        return f"fire a blast of {self.dice.describe(names)} dice at a square that it sees"


class Shoot(Effect[Context], word="shoot"):
    """This model fires its first ready weapon once, whatever is in the way."""

    accepts: ClassVar[Accepts] = {"target": AWAKE}
    shorthand = "target"
    needs = ("this",)
    target: Target = THE_MODEL
    """What it fires at."""

    def run(self, context: Context) -> Play[None]:
        view = context.view
        for victim in (yield from context.models(self.target, lambda model: model.at in view.hulk.floor)):
            shooter = view.models.get(context.role("this") or "")
            ready = [arm for arm in shooter.arms if arm.ready] if shooter else []
            if shooter and ready and shooter.id != victim.id:
                yield from shooting.shoot(context.state, shooter.id, ready[0].weapon, victim.id)

    def describe(self, names: Names) -> str:
        return f"shoot at {self.target.describe(names)}"


class Ignite(Effect[Context], word="ignite"):
    """This section burns until the next enemy turn ends."""

    card_text = "the section burns"
    needs = ("place",)

    def happen(self, context: Context) -> None:
        if (section := context.view.section_of(context.square)) is not None:
            context.state.emit(Ignited(section, context.credit))
