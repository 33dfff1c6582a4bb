"""Scores a Use by its effects alone, so that a mod's actions are scored too."""

from collections.abc import Iterable, Sequence

from derelict.bots.crawl import rule_scan
from derelict.bots.crawl.analysis import Analysis
from derelict.bots.crawl.attack_scores import enemy_worth
from derelict.bots.crawl.harm_scores import DODGED, HarmScorer
from derelict.bots.crawl.tasks import PATIENCE
from derelict.core import ENEMIES, Barrier, range_between
from derelict.core.orders import Use
from derelict.core.sight import is_clear
from derelict.crawl import triggers, using
from derelict.crawl.context import Context
from derelict.crawl.definitions.rules import Action, RuleHolder
from derelict.crawl.table import Model, Token
from derelict.crawl.table.values import command_limit
from derelict.crawl.triggers import RuleOwner
from derelict.crawl.words import combat, harm, hulk, items, models, objectives, space, statuses, tokens
from derelict.expedition.outfitting import own_id
from derelict.script import Effect, Owner, Target, effects, modifiers
from derelict.script.flow import Choice, Each, Roll

ESSENTIAL = 8.0
HONOR = 0.2
COMMAND = 0.45
HIT = 0.9
THREAT = 0.6
DOOR = 0.5
CRUSH = 0.8
"""The share of an enemy's worth that shutting a door on it gains."""
RECRUIT = 2.0
GEAR = 1.5
"""What it is worth to pick up the gear of an expedition's marine."""
SUPPLIES = 0.1
"""What it costs to spend one of a counter, or one of an action's uses."""
SHOVE = 0.15
"""The share of an enemy's worth that pushing it back gains."""
PLAIN_WORTH: dict[type[Effect], float] = {
    effects.Heal: HIT,
    effects.Reload: 1.5,
    effects.Unjam: 0.5,
    effects.GiveWeapon: 0.4,
    models.Wake: ESSENTIAL,
    models.SendBack: -1.5,
    objectives.CompleteObjective: ESSENTIAL,
    hulk.OpenExit: 2.0,
    hulk.Ambush: -1.5,
    harm.Ignite: -0.5,
    combat.PreventHits: HIT,
    tokens.Flip: 0.05,
}
SELF_LIMITING = (
    tokens.Discard,
    tokens.RemoveFromGame,
    effects.Heal,
    effects.Reload,
    models.Wake,
    statuses.EndStatus,
)
NO_RULES = RuleHolder()
INDIRECT = (tokens.UseFromAfar, tokens.Summon)
"""These effects are worth what some other token is, so one is never scored by way of another."""


def use_value(analysis: Analysis, model: Model, order: Use) -> float:
    owner = using.owner_of(analysis.view, order)
    return action_value(analysis, model, owner, owner.holder.actions[order.action])


def action_value(analysis: Analysis, model: Model, owner: RuleOwner, action: Action) -> float:
    is_laid = isinstance(owner.piece, Token) and owner.piece.at is not None
    ends = (*SELF_LIMITING, items.Take) if is_laid else SELF_LIMITING
    supplies = bool(action.uses) + sum(cost.amount for cost in action.costs.counters)
    is_limited = action.costs.actions or action.once_a_turn or action.cooldown or supplies
    if not (is_limited or rule_scan.may(action.do, owner.holder, *ends)):
        return 0  # It could be taken for ever.
    this = owner.piece if isinstance(owner.piece, Model | Token) else None
    value = EffectScorer(analysis, model, this, owner=owner).of_action(action)
    task = analysis.route(model).task
    if owner.piece and task.kind == "use" and task.piece == owner.piece.id and value >= 0:
        value += ESSENTIAL / 2
    if value < ESSENTIAL / 2 and analysis.view.round >= PATIENCE:
        return 0
    return value - action.costs.command * COMMAND - action.costs.honor * HONOR - supplies * SUPPLIES


def finding_value(analysis: Analysis, model: Model, face: str) -> float:
    """Scores having this encounter turn up beside the model."""
    encounter = analysis.view.rulebook.content.encounters[face]
    if encounter.becomes:
        return RECRUIT if encounter.becomes.side == "the_squad" else -HIT
    if rule_scan.is_trap(encounter):
        return -HIT
    scorer = EffectScorer(analysis, model, Token("", model.at, face), is_indirect=True)
    found = [rule.do for _, rule in encounter.triggered.get("flipped", ())]
    at_once = sum([scorer.of(do) for do in found if not rule_scan.may(do, encounter, *INDIRECT)])
    own = [one.do for one in encounter.actions.values() if not rule_scan.may(one.do, encounter, *INDIRECT)]
    return at_once + 0.7 * max([0, *map(scorer.of, own)])


def afar_value(analysis: Analysis, model: Model, token: Token) -> float:
    """Scores using a face-up token without going to it."""
    view, scorer = analysis.view, EffectScorer(analysis, model, token, is_indirect=True)
    values = [
        scorer.of(action.do)
        for owner in triggers.owners_of(view, token)
        for name, action in owner.holder.actions.items()
        if not any(effect.in_person or isinstance(effect, INDIRECT) for effect in action.do)
        if using.is_open(view, owner, name, model)
    ]
    return max(values, default=0)


def can_use_from_afar(analysis: Analysis, model: Model) -> bool:
    return any(
        rule_scan.may(action.do, encounter, tokens.UseFromAfar)
        for at, _, encounter in analysis.view.face_up()
        if range_between(at, model.at) <= 1
        for action in encounter.actions.values()
    )


def door_ahead(analysis: Analysis, model: Model) -> str | None:
    """Returns the id of the first closed door on the model's route."""
    view = analysis.view
    path = analysis.route(model).path(view, model.at)
    return next((view.barriers[at].id for at in path if at in view.closed_doors()), None)


def crushing_value(analysis: Analysis, piece: str) -> float:
    """Scores shutting a door on the enemy that stands in it."""
    door = analysis.view.piece(piece)
    caught = [one for one in analysis.enemies if isinstance(door, Barrier) and one.at == door.at]
    return sum(CRUSH * enemy_worth(analysis, one) for one in caught)


class EffectScorer:
    """Scores a list of effects by what they would do for the marine who sets them off."""

    def __init__(
        self,
        analysis: Analysis,
        model: Model,
        piece: Model | Token | None,
        *,
        owner: RuleOwner | None = None,
        is_indirect: bool = False,
    ) -> None:
        self.is_indirect = is_indirect
        self.analysis = analysis
        self.view = analysis.view
        self.model = model
        self.token = piece if isinstance(piece, Token) else None
        self.at = (piece and piece.at) or model.at
        self._owner = owner or Owner("", "", NO_RULES, piece)
        self._aimed_at: str | None = None

    def of_action(self, action: Action) -> float:
        """Scores an action, aimed at the best of its targets."""
        return self._at_best(action.target, action.do) if action.target else self.of(action.do)

    def of(self, effects: Iterable[Effect]) -> float:
        return sum(map(self._effect, effects))

    def _effect(self, effect: Effect) -> float:
        if self.is_indirect and isinstance(effect, INDIRECT):
            return 0
        mission = self.analysis.mission
        match effect:
            case effects.Gain() | effects.Lose():
                return self._reward(effect)
            case effects.EndGame():
                return ESSENTIAL if effect.outcome == "victory" or not mission.unmet else -ESSENTIAL
            case hulk.AddThreat():
                return -THREAT * rule_scan.usual(effect.blips)
            case hulk.EaseThreat():
                return THREAT * min(rule_scan.usual(effect.blips), self.view.stock.pool)
            case tokens.PlaceToken() if becomes := self.view.rulebook.content.encounters[
                effect.encounter
            ].becomes:
                return RECRUIT if becomes.side == "the_squad" else -HIT
            case items.Take():
                token = self.token
                return self._item(token.encounter) if token and token.encounter and token.at else 0
            case items.Give():
                return self._item(effect.item)
            case tokens.Switch():
                is_live = self.token and self.token.switched_on and self.at in self.analysis.hazards
                return 2.0 * self.analysis.haste if is_live else -0.1
            case models.Leave(withdraws=True):
                return ESSENTIAL if mission.is_withdrawing else -ESSENTIAL
            case models.Leave():
                is_time = self.analysis.may_leave(self.model) and not mission.needs_exit
                return ESSENTIAL if is_time else -ESSENTIAL
            case effects.Spawn():
                kind = self.view.rulebook.content.units[effect.unit].kind
                return {"marine": RECRUIT, "machine": 0.3, "enemy": -1.5}[kind]
            case modifiers.Modify():
                return 0.3 * effect.add * (-1 if effect.applies_to == "enemies" else 1)
            case harm.Attack() | effects.Hurt() | effects.Kill():
                return self._harm(effect.target)
            case statuses.GiveStatus() | statuses.EndStatus() | space.Push() | space.Pull():
                values = [self._change(effect, one) for one in self._models(effect.target)]
                return sum(values) if effect.target.all else max(values, default=0)
            case space.Warn():
                enemies = [
                    enemy_worth(self.analysis, one) for one in self._models(effect.at) if one.side == ENEMIES
                ]
                hits = HarmScorer(self.view.rulebook.content, self._owner.holder).to_a_marine(effect.do)
                return DODGED * min(1, hits) * max(enemies, default=0) if hits else self.of(effect.do)
            case Each() if rule_scan.may(
                effect.do, NO_RULES, statuses.GiveStatus, statuses.EndStatus, space.Push
            ):
                return self._at_best(effect.each, effect.do)
            case effects.Heal() if self._aimed_at:
                return HIT * any(
                    one.side >= 0 and one.hits < one.profile.hits for one in self._models(effect.target)
                )
            case hulk.WorkDoor() if self._aimed_at:
                return crushing_value(self.analysis, self._aimed_at) - 0.1
            case hulk.WorkDoor():
                return DOOR * self.analysis.haste if door_ahead(self.analysis, self.model) else -0.1
            case tokens.UseFromAfar():
                values = [afar_value(self.analysis, self.model, one) for one in self._others()]
                return max(values, default=0) - 0.1
            case tokens.Summon():
                faces = [*(one.encounter or "" for one in self._others()), *self.view.stock.discards]
                return max([finding_value(self.analysis, self.model, face) for face in faces], default=0)
            case harm.Blast():
                floor = self.view.hulk.floor
                seen = [one for one in self.analysis.enemies if is_clear(self.at, one.at, floor)]
                clear = [one for one in seen if self.analysis.to_marines.get(one.at, 0) > 2]
                return sum(enemy_worth(self.analysis, one) for one in clear[:2]) - 0.1
        if type(effect) in PLAIN_WORTH:
            return PLAIN_WORTH[type(effect)]
        values = [self.of(branch) for branch in rule_scan.branches(effect)]
        if isinstance(effect, Choice | Each):
            return max(values, default=0)
        return sum(values) / max(2, len(effect.table) if isinstance(effect, Roll) else 0)

    def _pieces(self, target: Target) -> list[str]:
        context = Context(self.view, self._owner, self.model)
        context.the_target = self._aimed_at
        return context.preview(target)

    def _models(self, target: Target) -> list[Model]:
        return list(filter(None, map(self.view.models.get, self._pieces(target))))

    def _at_best(self, target: Target, do: Sequence[Effect]) -> float:
        before, values = self._aimed_at, []
        for piece in self._pieces(target):
            self._aimed_at = piece
            values.append(self.of(do))
        self._aimed_at = before
        return sum(values) if target.all else max(values, default=0)

    def _change(self, effect: Effect, model: Model) -> float:
        """Scores giving one model a status, ending one, or moving the model."""
        reading, is_enemy = self.analysis.reading, model.side == ENEMIES
        if isinstance(effect, statuses.GiveStatus):
            loss = 0 if self.view.status(model.id, effect.status) else reading.burden(effect.status)
        elif isinstance(effect, statuses.EndStatus):
            loss = -sum(reading.burden(one) for one in effect.status if self.view.status(model.id, one))
        elif is_enemy:
            pushed = SHOVE * enemy_worth(self.analysis, model) * isinstance(effect, space.Push)
            loss = pushed + reading.stopping_worth(model)
        else:
            loss = -reading.marked.get(model.at, 0)
        return loss * min(1, enemy_worth(self.analysis, model) / 2) if is_enemy else -loss

    def _others(self) -> list[Token]:
        return [one for _, one, _ in self.view.face_up() if one != self.token and not one.objective]

    def _reward(self, effect: effects.Gain | effects.Lose) -> float:
        points = rule_scan.usual(effect.command)
        if isinstance(effect, effects.Lose):
            return -HONOR * rule_scan.usual(effect.honor) - COMMAND * points
        if not effect.over_limit:
            seat = self.model.side
            points = min(points, max(0, command_limit(self.view, seat) - self.view.squads[seat].command))
        return HONOR * rule_scan.usual(effect.honor) + COMMAND * points

    def _item(self, name: str) -> float:
        encounter = self.view.rulebook.content.encounters[name]
        mission = self.analysis.mission
        if self.token and self.token.objective:
            return ESSENTIAL
        if name in mission.needed_items:
            is_borne = encounter.item and encounter.item.held_by == "model"
            return -1 if is_borne and mission.carries(self.model, name) else ESSENTIAL
        if own_id("gear", name):
            return GEAR
        if encounter.item is None:
            return 0
        holder = encounter.item
        lists = [*(one.do for one in holder.actions.values()), *(one.do for one in holder.rules.values())]
        gains = [
            self._effect(effect)
            for effects in lists
            for effect in rule_scan.walk(effects, holder)
            if not isinstance(effect, items.Take | items.Give) and not rule_scan.branches(effect)
        ]
        gains += [
            self.analysis.reading.burden(effect.status) / 2
            for action in holder.actions.values()
            if action.target and action.target.kinds == ("enemies",)
            for effect in action.do
            if isinstance(effect, statuses.GiveStatus)
        ]
        changes = [one.add * (0.15 if one.value == "move" else 0.5) for one in holder.modifiers.values()]
        return 0.7 * max(gains, default=0) + sum(changes)

    def _harm(self, target: Target) -> float:
        if target.named == "the_giver" or (target.named == "the_target" and self._aimed_at):
            victims = self._models(target)
            return sum(
                0.6 * enemy_worth(self.analysis, one) if one.side == ENEMIES else -HIT for one in victims
            )
        if target.named:
            return 0 if target.named == "this" else -HIT
        near = [
            one
            for one in self.view.models.values()
            if target.in_ != "this_section" or self.view.section_of(one.at) == self.view.section_of(self.at)
            if target.within is None or range_between(one.at, self.at) <= target.within
        ]
        enemies = [enemy_worth(self.analysis, one) for one in near if one.side == ENEMIES]
        enemies = enemies if {"models", "enemies"} & set(target.kinds) else []
        marines = sum(one.is_marine for one in near) if {"models", "marines"} & set(target.kinds) else 0
        if not target.all:
            return 0.6 * max(enemies, default=0) - HIT * bool(marines) - 0.1
        return 0.5 * sum(enemies) - 2 * HIT * marines - 0.1
