"""What the Derelict rules add to a game's story."""

from derelict.core import Event
from derelict.crawl.table import View, events
from derelict.script import counted
from derelict.script.story import BaseStoryRules, Note


class StoryRules(BaseStoryRules[View]):
    """Reads the events that only the Derelict rules have, for a game's story."""

    def leader(self, view: View) -> str | None:
        return view.rulebook.enemies.leader

    def gathering(self, view: View) -> int:
        return view.stock.pool

    def note(self, event: Event, view: View) -> Note | None:
        if isinstance(event, events.PoolReleased):
            return Note(
                "breakout", f"The threat broke loose, and {counted(event.blips, 'blip')} came aboard."
            )
        return None

    def held_by(self, view: View, enemy: str) -> list[str]:
        known = view.rulebook.content.statuses
        return [
            model
            for model, statuses in view.statuses.items()
            if any(held.giver == enemy and known[held.status].ends_with_giver for held in statuses)
        ]

    def is_death(self, event: Event) -> bool:
        return not isinstance(event, events.Escaped)
