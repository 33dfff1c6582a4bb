"""Effects that attack, hurt and kill."""

from derelict.core.play import Play
from derelict.crawl.combat import aiming, fighters, hazards, shooting
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.enemy import blips
from derelict.crawl.scene import Scene
from derelict.crawl.table.events import Ignited
from derelict.script.prose import counted
from derelict.script.words import (
    MOST_DICE,
    THE_MODEL,
    Amount,
    DiceCount,
    Effect,
    Effects,
    Names,
    Role,
    Target,
    describe_effects,
)


def _dice(amount: Amount, scene: Scene) -> int:
    return max(1, min(MOST_DICE, amount.value(scene)))


class Attack(Effect, word="attack"):
    """One attack roll, against which each target defends for itself. Blips that it catches are flipped."""

    dice: DiceCount
    """For the attack roll."""
    target: Target = THE_MODEL
    """Who is attacked."""
    instead_of_hits: Effects = ()
    """Done for each target that loses, as `the_target`."""

    def gives(self, field: str) -> tuple[Role, ...]:
        return ("the_target",) if field == "instead_of_hits" else ()

    def run(self, scene: Scene) -> Play[None]:
        state = scene.state
        if {"models", "enemies"} & set(self.target.all):
            for blip in list(state.blips.values()):
                if blip.outside is None and scene.passes(blip, self.target):
                    blips.flip(state, blip.id)
        pieces = map(state.piece, (yield from scene.pick(self.target)))
        victims = [one for one in pieces if isinstance(one, fighters.Victim) and one.at in state.hulk.floor]
        attacker = fighters.Attacker(None, scene.title, _dice(self.dice, scene), scene.credit)
        if not self.instead_of_hits:
            yield from hazards.strike(state, attacker, victims)
            return
        for result in (yield from hazards.roll_against(state, attacker, victims)):
            if result.hits:
                yield from scene.about(result.defender).run(self.instead_of_hits)

    def describe(self, names: Names) -> str:
        text = (
            f"attack {self.target.describe(names)} with {counted(self.dice.describe(names), 'die', 'dice')}"
        )
        instead = describe_effects(self.instead_of_hits, {**names, "the_target": "it"})
        return f"{text}; for each that loses, {instead}" if instead else text


class Blast(Effect, word="blast"):
    """The player aims a blast at a square that this piece sees. It may not catch a marine."""

    needs = ("place",)
    shorthand = "dice"
    dice: DiceCount
    """For the attack roll."""

    def _weapon(self, scene: Scene) -> Weapon:
        return Weapon(name=scene.title, dice=_dice(self.dice, scene), traits=("blast",))

    def _squares(self, scene: Scene) -> list[int]:
        if scene.square is None:
            return []
        return list(aiming.Aim(scene.view, scene.asked).marks(self._weapon(scene), scene.square).values())

    def possible(self, scene: Scene) -> bool:
        return bool(self._squares(scene))

    def run(self, scene: Scene) -> Play[None]:
        origin, squares, weapon = scene.square, self._squares(scene), self._weapon(scene)
        if origin is not None and squares:
            target = yield from scene.ask_for_square(f"{scene.title}: aim at a square", squares)
            attacker = fighters.Attacker(scene.the_model, scene.title, weapon.dice, scene.asked)
            yield from shooting.discharge(scene.state, attacker, weapon, origin, target)

    def describe(self, names: Names) -> str:
        return f"fire a blast of {self.dice.describe(names)} dice at a square that it sees"


class Shoot(Effect, word="shoot"):
    """This model fires its first ready weapon once, whatever is in the way."""

    shorthand = "target"
    needs = ("this",)
    target: Target = THE_MODEL
    """What it fires at."""

    def run(self, scene: Scene) -> Play[None]:
        for victim in (yield from scene.models(self.target, lambda model: model.at in scene.view.hulk.floor)):
            shooter = scene.view.models.get(scene.role("this") or "")
            if (
                shooter
                and shooter.id != victim.id
                and (arm := next((a for a in shooter.arms if a.ready), None))
            ):
                yield from shooting.shoot(scene.state, shooter.id, arm.weapon, victim.id)

    def describe(self, names: Names) -> str:
        return f"shoot at {self.target.describe(names)}"


class Ignite(Effect, word="ignite"):
    """This section burns until the next enemy turn ends."""

    needs = ("place",)

    def happen(self, scene: Scene) -> None:
        if (section := scene.view.section_of(scene.square)) is not None:
            scene.state.emit(Ignited(section, scene.credit))

    def describe(self, names: Names) -> str:
        return "the section burns"
