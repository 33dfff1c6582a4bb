"""Runs the rules that content declares. Importing it makes the general words known to the schema."""

from derelict.script import amounts, conditions, counters, delays, effects, flow, modifiers
from derelict.script.card_text import Case, Clause, Runs, Statement, join_clauses
from derelict.script.context import BaseContext, Owner
from derelict.script.counters import GAME, Compare, Counted, CountUp, SetCounter, game_counter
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
from derelict.script.rules import (
    MODEL_ROLES,
    BaseAction,
    BaseDefinitions,
    BaseRule,
    BaseRuleHolder,
    BaseVariant,
    Counter,
    Named,
    Progress,
    clauses_for,
    describe_rule,
    missing_default,
    runs_of,
    standing_changes,
    starting_counters,
)
from derelict.script.tiles import Tile, TileId
from derelict.script.words import (
    ONE,
    THE_MODEL,
    THIS,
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
    Target,
    all_hold,
    clauses_of,
    describe_conditions,
)
