"""An assault, with its parries, rerolls and psi points."""

from derelict.core import PASS, Barrier, Choose, Dice, Order, Play, Question, QuestionKind
from derelict.tactical import triggers
from derelict.tactical.combat import fighters, wounds
from derelict.tactical.combat.aiming import SIX
from derelict.tactical.combat.fighters import Reroll
from derelict.tactical.table import Model, State, events

MOST_PSI_DECLARED = 12
REROLL = Choose("reroll", "Roll it again")
TURN = Choose("turn", "Turn to face it")
DECLARE, SPEND = "Declare psi points?", "Spend psi points?"


def assault(state: State, name: str, target: str) -> Play[None]:
    models, attacker, defender = state.models, state.models[name], state.piece(target)
    if isinstance(defender, Barrier):
        yield from _assault_door(state, attacker, defender)
        return
    assert isinstance(defender, Model)
    if defender.overwatch or defender.aim:
        state.emit(events.ModelChanged(defender._replace(overwatch=False, aim=None)))
    ours, theirs = (name, target) if attacker.side >= 0 else (target, name)
    yield from triggers.trigger(state, "assault_starts", models[ours], models[theirs], looks=False)
    if name not in state.models or target not in state.models:
        return
    if state.unit(defender).kind == "machine":
        yield from wounds.harm(state, target, name, destroys=True)
    else:
        yield from _Assault(state, name, target).settle()


def _assault_door(state: State, attacker: Model, door: Barrier) -> Play[None]:
    """A door falls to a die that shows 6, and a bulkhead to a score of 6."""
    fighter, falls = fighters.fighter(state, attacker, door), True
    if not fighters.cuts(state, attacker):
        if door.kind == "door":
            fighter = fighters.Fighter(fighter.dice)
        bonus = 0
        if fighter.psi == "before_roll":
            useful = range(1, SIX - fighter.bonus)
            bonus = yield from _spend_psi(state, attacker.id, dict.fromkeys(useful, ""), DECLARE)
        dice = state.roll(fighter.dice)
        if fighter.psi == "after_rolls":
            score = fighter.score(dice)
            prompt = f"{score} against the bulkhead. {SPEND}"
            bonus = yield from _spend_psi(state, attacker.id, {SIX - score: " to break it"}, prompt)
        falls = fighter.score(dice) + bonus >= SIX
        wounds.show(
            state, "melee", attacker.id, attacker.name, door, dice, SIX - fighter.bonus - bonus, falls
        )
    if falls:
        yield from wounds.harm(state, door.id, attacker.id)


def _spend_psi(
    state: State, name: str, amounts: dict[int, str], prompt: str, about: events.Assaulted | None = None
) -> Play[int]:
    """Asks how many psi points to spend, and returns them. `amounts` says what each would do."""
    model = state.models[name]
    within = [points for points in amounts if 0 < points <= model.psi]
    if not (within or (state.rulebook.keeps_secrets and max(amounts, default=0) > 0)):
        return 0
    choices: list[Order] = [Choose(str(points), f"Spend {points}{amounts[points]}") for points in within]
    order = yield Question(
        model.side, QuestionKind.PSI, f"{model.name}: {prompt}", [*choices, PASS], PASS, name, about
    )
    if order == PASS:
        return 0
    points = within[choices.index(order)]
    state.emit(events.PsiSpent(model._replace(psi=model.psi - points), points))
    return points


class _Assault:
    """One assault between two models, from the first roll to the wound.

    A reroll is asked about only if it is a gamble: it could spoil a tie, or raise the price in psi.
    """

    def __init__(self, state: State, attacker: str, defender: str) -> None:
        self.state, self.attacker, self.defender = state, attacker, defender
        self.other = {attacker: defender, defender: attacker}
        models = state.models
        self.fighters = {
            one: fighters.fighter(state, models[one], models[self.other[one]]) for one in self.other
        }
        self.dice: dict[str, Dice] = {}

    def settle(self) -> Play[None]:
        state, attacker, defender = self.state, self.attacker, self.defender
        for name in self._those_with("psi", "before_roll"):
            amounts = dict.fromkeys(range(1, MOST_PSI_DECLARED + 1), "")
            self._add(name, (yield from _spend_psi(state, name, amounts, DECLARE)))
        self.dice = {name: state.roll(fighter.dice) for name, fighter in self.fighters.items()}
        for name in self._those_with("parry", "highest", "any"):
            yield from self._parry(name)
        for name in self._those_with("guard", True):
            if (yield from self._wants_reroll(name, "guard", "Roll your die again?")):
                self._reroll(name, "guard", name, min(self.dice[name]))
        for name in self._those_with("psi", "after_rolls"):
            behind = -self._lead(name)
            amounts, prompt = {behind: " to tie", behind + 1: " to win"}, f"{self._standing(name)} {SPEND}"
            self._add(name, (yield from _spend_psi(state, name, amounts, prompt, self._shown())))
        state.emit(self._shown())
        lead = self._lead(attacker)
        if lead > 0:
            yield from wounds.harm(state, defender, attacker)
        elif not self.fighters[defender].faces:
            yield from self._turn_to_attacker()
        elif lead < 0:
            yield from wounds.harm(state, attacker, defender)

    def _those_with(self, field: str, *values: object) -> list[str]:
        return [name for name, fighter in self.fighters.items() if getattr(fighter, field) in values]

    def _score(self, name: str) -> int:
        return self.fighters[name].score(self.dice[name])

    def _lead(self, name: str) -> int:
        return self._score(name) - self._score(self.other[name])

    def _shown(self) -> events.Assaulted:
        attacker, defender = self.state.models[self.attacker], self.state.models[self.defender]
        lead = self._lead(attacker.id)
        return events.Assaulted(
            "melee",
            attacker.id,
            attacker.name,
            defender.id,
            defender.name,
            defender.at,
            self.dice[attacker.id],
            self.dice[defender.id],
            hits=int(lead > 0),
            hits_back=int(lead < 0 and self.fighters[defender.id].faces),
            scores=(self._score(attacker.id), self._score(defender.id)),
        )

    def _ask(
        self, name: str, kind: QuestionKind, prompt: str, choices: list[Order], usual: Order = PASS
    ) -> Play[Order]:
        model = self.state.models[name]
        prompt = f"{model.name}: {self._standing(name)} {prompt}"
        return (yield Question(model.side, kind, prompt, [*choices, PASS], usual, name, self._shown()))

    def _standing(self, name: str) -> str:
        return f"{self._score(name)} against {self._score(self.other[name])}."

    def _gains(self, name: str, cause: Reroll) -> list[int]:
        enemy = self.other[name]
        return fighters.gains(
            cause, self.fighters[name], self.dice[name], self.fighters[enemy], self.dice[enemy]
        )

    def _wants_reroll(self, name: str, cause: Reroll, prompt: str) -> Play[bool]:
        lead, gains = self._lead(name), self._gains(name, cause)
        may_have_psi = self.state.models[name].psi or self.state.rulebook.keeps_secrets
        has_psi = self.fighters[name].psi == "after_rolls" and may_have_psi
        if lead > 0 or (lead < 0 and not has_psi):
            return lead < 0
        if not min(gains) < 0 < max(gains):
            return fighters.only_helps(gains)
        usual = REROLL if lead else PASS
        return (yield from self._ask(name, QuestionKind(cause), prompt, [REROLL], usual)) == REROLL

    def _parry(self, name: str) -> Play[None]:
        enemy = self.other[name]
        faces = sorted(set(self.dice[enemy]), reverse=True)
        if self.fighters[name].parry == "any" and len(faces) > 1 and self._lead(name) <= 0:
            choices: list[Order] = [Choose(str(face), f"Parry the {face}") for face in faces]
            helps = self._lead(name) or fighters.only_helps(self._gains(name, "parry"))
            prompt, usual = "Make it roll a die again?", choices[0] if helps else PASS
            order = yield from self._ask(name, QuestionKind.PARRY, prompt, choices, usual)
            if order != PASS:
                self._reroll(name, "parry", enemy, faces[choices.index(order)])
        elif (yield from self._wants_reroll(name, "parry", f"Make it roll its {faces[0]} again?")):
            self._reroll(name, "parry", enemy, faces[0])

    def _reroll(self, by: str, cause: Reroll, whose: str, face: int) -> None:
        (new,) = self.state.roll(1)
        self.dice[whose] = fighters.with_die(self.dice[whose], face, new)
        self.state.emit(events.Rerolled(by, cause, face, new))

    def _add(self, name: str, bonus: int) -> None:
        self.fighters[name] = self.fighters[name]._replace(bonus=self.fighters[name].bonus + bonus)

    def _turn_to_attacker(self) -> Play[None]:
        order = yield from self._ask(self.defender, QuestionKind.TURN_TO, "Turn to face it?", [TURN], TURN)
        if order == TURN:
            defender, attacker = self.state.models[self.defender], self.state.models[self.attacker]
            self.state.emit(events.Turned(defender._replace(facing=attacker.at - defender.at)))
