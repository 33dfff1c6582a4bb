"""The words in which content speaks of the tactical rules. Importing this package makes them known."""

from derelict.tactical.words import amounts, cards, conditions, fuel, goals, hulk, models, powers
