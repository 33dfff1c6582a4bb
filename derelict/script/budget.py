"""The limits on the work that rules may do, which keep any content from hanging a game."""

from derelict.core.state import Budget

MOST_STEPS = 50_000
"""For all the rules of one order. A condition, an amount or a piece that a search looks at is one step."""
EFFECT_STEPS = 10
"""For an effect, and again for each piece that it picks."""
SPAWN_STEPS = 100
AMBUSH_STEPS = 1000
"""Its enemies join the enemy turn, and only whole thousands are remembered from one enemy to the next."""
MOST_MODELS = 300
HONOR_ENTRIES_A_STEP = 10
"""A longer score takes longer to add to."""
SPARE_STEPS = 500
"""What a rule still gets once others have used up the order's steps, until as many again are gone."""
PREVIEW_STEPS = 2000
DEEPEST_CHAIN = 24
DEEPEST_NESTING = 80
"""Lists of effects inside each other, over a whole chain of rules. Python's own stack sets this limit."""


class Overrun(Exception):
    """Stops the rule that has passed a limit. It never crosses the engine's own code."""


def allow_rule(budget: Budget) -> None:
    """Set how far a rule may go, with all that it sets off."""
    budget.limit = min(max(MOST_STEPS, budget.spent + SPARE_STEPS), 2 * MOST_STEPS)


def share_of_listing(offers: int) -> Budget:
    """Actions and cards share the steps of a listing equally, so that none can crowd out another."""
    return Budget(limit=max(SPARE_STEPS, MOST_STEPS // max(1, offers)))
