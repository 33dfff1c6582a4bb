"""Runs the rules that content declares. Importing it makes the general words known to the schema."""

from derelict.script import amounts, conditions, counters, effects, flow, modifiers  # noqa: F401
