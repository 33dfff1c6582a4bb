from derelict.crawl.definitions.scenarios import Variant
from derelict.script.looks import HulkLook


class HulkKind(Variant):
    """A kind of ship to board. Its `patch` changes the decks, and its rules are its trait."""

    trait: str = ""
    """What changes how you play it, in one line, for the new-game screen and the briefing."""
    look: HulkLook = HulkLook()
    """How it is painted."""
