"""The words in which content speaks of the Derelict rules. Importing this package makes them known."""

from derelict.crawl.words import facts, goals, harm, hulk, models, score, tokens
from derelict.script import flow, numbers

__all__ = ["facts", "flow", "goals", "harm", "hulk", "models", "numbers", "score", "tokens"]
