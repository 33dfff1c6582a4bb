"""What the tactical rules add to a game's story."""

from derelict.core import Event
from derelict.script.story import BaseStoryRules
from derelict.tactical.table import View, events


class StoryRules(BaseStoryRules[View]):
    """Reads the events that only the tactical rules have, for a game's story."""

    def leader(self, view: View) -> str | None:
        return view.rulebook.scenario.leader

    def mishap(self, event: Event) -> tuple[str, str] | None:
        match event:
            case events.Fell(model):
                return model.id, "a fall"
            case events.Burst(model):
                return model.id, "his own weapon"
        return None
