"""Games from a drawing, for what a situation cannot say."""

from derelict import Game, load_content
from derelict.session.situations import stage
from derelict.tactical.situations.definition import Situation
from tests.yaml_models import from_yaml


def staged(drawing, pieces, **more):
    """The state, and the square of each letter. A piece may be given as just its unit."""
    pieces = {name: {"unit": one} if isinstance(one, str) else one for name, one in pieces.items()}
    situation = from_yaml(Situation, {"map": drawing.replace("/", "\n"), "pieces": pieces, **more})
    return stage(load_content(), situation, scripted=False), situation.places


def game_of(drawing, pieces, **more):
    return Game(staged(drawing, pieces, **more)[0])
