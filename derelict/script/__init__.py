"""Runs the rules that content declares. Importing it makes the general words known to the schema."""

from derelict.script import deeds, facts, flow, modifiers, numbers  # noqa: F401
