"""Runs the rules that content declares. Importing it makes the general words known to the schema."""

from derelict.script import amounts, conditions, counters, delays, effects, flow, modifiers
from derelict.script.card_text import Case, Clause, Runs, Statement
from derelict.script.context import BaseContext, Owner
from derelict.script.counters import GAME, Compare, Counted, CountUp, SetCounter, game_counter
from derelict.script.definitions import BaseDefinitions, missing_default
from derelict.script.looks import Colour, Figure, Icon, Sound
from derelict.script.modifiers import (
    Modifier,
    Modify,
    Value,
    change_from,
    describe_change,
    describe_modifier,
    modified,
)
from derelict.script.prose import a, counted, either, sentence, spaced
from derelict.script.rule_text import clauses_for, describe_rule, runs_of
from derelict.script.rules import (
    MODEL_ROLES,
    BaseAction,
    BaseRule,
    BaseRuleHolder,
    BaseVariant,
    Counter,
    Named,
    Progress,
    standing_changes,
    starting_counters,
)
from derelict.script.targets import THE_MODEL, THIS, Target
from derelict.script.tiles import Tile, TileId
from derelict.script.words import (
    ONE,
    Amount,
    Condition,
    Effect,
    Effects,
    Face,
    Kind,
    Names,
    Number,
    Role,
    RuleSetWord,
    clauses_of,
    describe_conditions,
)
