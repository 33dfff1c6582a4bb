"""The rule sets that there are, and the YAML that holds the content of both. Only this module names them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from pydantic import Field

from derelict.catalog import Id, KeyPath, Manifest
from derelict.core import DEFAULTS, BaseRulebook
from derelict.crawl import rule_set as crawl
from derelict.crawl.definitions.encounters import Encounter as Encounter
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.situations import Situation, stage
from derelict.expedition.warnings import Warnings
from derelict.script import missing_default
from derelict.script.rule_set import RuleSet
from derelict.script.situation import BaseSituation
from derelict.script.speech import Speech
from derelict.tactical import rule_set as tactical
from derelict.tactical.definitions.content import Definitions as TacticalDefinitions
from derelict.tactical.situations.definition import Situation as TacticalSituation

# Expeditions add their own content and situations to the Derelict rules.
_CRAWL = replace(crawl.RULE_SET, warnings=Warnings, stage=stage)
# Each is only ever handed its own states and views, since it is looked up by their rulebook.
RULE_SETS = {one.name: one for one in cast("list[RuleSet]", [_CRAWL, tactical.RULE_SET])}
BLOCKS = tuple(key for one in RULE_SETS.values() for key in one.path)
"""The top-level keys of YAML that each hold the whole content of a rule set."""
NOT_SAVED = frozenset({"situations", "speech", *BLOCKS})
"""The keys that a save leaves out of its own rule set's content."""


def rule_set_of(rulebook: BaseRulebook) -> RuleSet:
    return RULE_SETS[rulebook.rules]


def rule_set_of_situation(situation: BaseSituation) -> RuleSet:
    return next(rules for rules in RULE_SETS.values() if isinstance(situation, rules.situation))


class Tactical(TacticalDefinitions):
    """The content of the tactical rules."""

    situations: dict[Id, TacticalSituation] = Field(default_factory=dict)
    """Rule cases, which `check` plays."""


class Root(Definitions):
    """All that a YAML file may hold."""

    mod: Manifest | None = None
    """The manifest. One file of a mod may have it."""
    situations: dict[Id, Situation] = Field(default_factory=dict)
    """Rule cases, which `check` plays."""
    speech: dict[Id, Speech] = Field(default_factory=dict)
    """What marines say, under either rule set."""
    tactical: Tactical = Tactical()
    """All that belongs to the tactical rules."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        for kind, twin in (("missions", "scenarios"), ("situations", "situations")):
            for key in getattr(self.tactical, kind).keys() & getattr(self, twin):
                yield (
                    ("tactical", kind, key),
                    f"'{key}' is also under the top-level `{twin}`: give it another id",
                )
        for kind in ("enemies", "difficulties"):
            if DEFAULTS[kind] not in getattr(self.tactical, kind):
                yield ("tactical", kind), missing_default(kind)
