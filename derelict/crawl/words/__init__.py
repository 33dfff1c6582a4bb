"""The words in which content speaks of the Derelict rules. Importing this package makes them known."""

from derelict.crawl.words import (
    amounts,
    combat,
    conditions,
    goals,
    harm,
    hulk,
    items,
    models,
    objectives,
    space,
    statuses,
    tokens,
)
