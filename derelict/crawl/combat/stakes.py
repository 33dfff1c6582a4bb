"""What hangs on a question, which the rules pass to the previews."""

from typing import NamedTuple

from derelict.core.events import Contested
from derelict.crawl.combat.fighters import Attacker


class ComingAttack(NamedTuple):
    """The attack that an enemy makes once the squad has answered."""

    enemy: str
    victim: str
    weapon: str | None = None
    """None for melee."""
    action: str = ""
    """The name of the enemy's own action, if it is no plain attack."""


class FocusedContest(NamedTuple):
    """An attack roll as it stands, and as Focus would leave it."""

    attacker: Attacker
    results: tuple[tuple[Contested, Contested], ...]
    """The two results against each defender."""
    saves_a_jam: bool = False
