"""Runs the rules that content declares. Importing it makes the general words known to the schema."""

from derelict.script import (  # noqa: F401
    amounts,
    conditions,
    counters,
    effects,
    flow,
    modifiers,
)
