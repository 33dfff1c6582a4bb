"""The story of a game, worked out by giving its orders again."""

from derelict.session.game import Game
from derelict.session.recap import recap_to
from derelict.session.story.parts import Story
from derelict.session.story.recorder import StoryRecorder

__all__ = ["Story", "story_of"]


def story_of(game: Game) -> Story:
    view = game.marines_view()
    recorder = StoryRecorder(view)
    for recalled in recap_to(game, game.snapshot()):
        for event, before in recalled.each_event():
            recorder.see(event, before)
    return recorder.story(view)
