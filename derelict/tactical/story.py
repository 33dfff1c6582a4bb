"""What the tactical rules add to a game's story."""

from derelict.core import Event
from derelict.script.story import StoryRules
from derelict.tactical.table import View, events


class Story(StoryRules[View]):
    def leader(self, view: View) -> str | None:
        return view.rulebook.scenario.leader

    def mishap(self, event: Event) -> tuple[str, str] | None:
        match event:
            case events.Fell(model):
                return model.id, "a fall"
            case events.Burst(model):
                return model.id, "his own weapon"
        return None
