"""What the rules of an attack will do to its dice and its hits, as far as that can be told beforehand."""

from derelict.core.events import Contest
from derelict.crawl.combat import attack_rules
from derelict.crawl.combat.attack_rules import AttackUnderWay
from derelict.crawl.combat.fighters import Attacker, Defender
from derelict.crawl.combat.risks import HARMFUL, parts_run
from derelict.crawl.definitions.rules import Trigger
from derelict.crawl.table import View
from derelict.crawl.words.combat import ChangesAttack
from derelict.script import Effect
from derelict.script.knowledge import is_hidden


class Forecast:
    """One attack as its rules will change it. Nothing in the game is changed."""

    def __init__(
        self, view: View, kind: Contest, attacker: Attacker, defender: Defender, *, is_repeated: bool = False
    ) -> None:
        self._view, self._kind, self._is_repeated = view, kind, is_repeated
        self.attacker, self.defender = attacker, defender
        self.unsure: dict[str, None] = {}
        """The titles of what has a rule that may change the odds in a way that is not counted."""
        self._has_rules = attack_rules.has_rules(view, attacker)
        if self._has_rules:
            attack = attack_rules.begin(view, kind, attacker, defender.id)
            self._foresee("attack_starts", attack)
            self._foresee("is_attacked", attack)
            self.attacker = attack_rules.with_attack_dice(attacker, attack.attack_dice)
            self.defender = attack_rules.with_defense_dice(defender, attack.defense_dice)

    def landed(self, scored: int) -> int:
        """The hits that land when the dice score so many."""
        return self._changed(self.attacker, self.defender.id, scored and scored + self.defender.extra_hits)

    def landed_back(self, scored: int) -> int:
        """The hits that land on the attacker when the defender in melee scores so many."""
        defender = Attacker(self.defender.id, self.defender.name, self.defender.dice)
        return self._changed(defender, self.attacker.id or "", scored)

    def _changed(self, attacker: Attacker, victim: str, hits: int) -> int:
        if not (hits and self._has_rules):
            return hits
        attack = attack_rules.begin(self._view, self._kind, attacker, victim, hits)
        self._foresee("is_hit", attack)
        if attack.hits:
            self._foresee("attack_hits", attack)
        return attack.hits

    def _foresee(self, when: Trigger, attack: AttackUnderWay) -> None:
        for context in attack_rules.contexts_for(self._view, when, attack):
            owner = context.owner
            for name, rule in owner.holder.triggered[when]:
                if is_hidden(self._view, f"{owner.path}.rules.{name}"):
                    self.unsure[owner.title] = None
                    continue
                plain = [effect for effect in rule.do if isinstance(effect, ChangesAttack)]
                if not context.foresee(name, plain):
                    continue
                others = [
                    part
                    for part in parts_run(self._view, owner, [name])
                    if isinstance(part, Effect) and not any(part is one for one in plain)
                ]
                # What a rule leaves behind may bear on a second shot.
                lingers = self._is_repeated and (rule.once or any(part.word != "say" for part in others))
                if lingers or any(isinstance(one, ChangesAttack) or one.word in HARMFUL for one in others):
                    self.unsure[owner.title] = None
