"""What every rule set shares: grid, sight, paths, dice, sections, questions and events."""

from derelict.core.dice import MOST_DICE, Dice, Stream, every_roll, faces, has_double, highest_first
from derelict.core.grid import (
    ADJACENT,
    AROUND,
    CORNERS,
    DIRECTION_NAMES,
    DIRECTIONS,
    EAST,
    NORTH,
    SOUTH,
    STRIDE,
    WEST,
    WIDEST_TABLE,
    Table,
    heading,
    position,
    range_between,
    square_at,
    square_name,
    steps_between,
    turned,
    vector,
)
from derelict.core.hulk import Hulk, Section
from derelict.core.paths import FAR, GoalMap, shortest_path, shortest_run, walk_distances
from derelict.core.pieces import ENEMIES, NOBODY, AnyModel, AnyPiece, Barrier, Blip, Change, M, Until
from derelict.core.questions import (
    PASS,
    Choose,
    Event,
    IllegalOrder,
    Order,
    Play,
    Question,
    QuestionKind,
    interned,
)
from derelict.core.rulebook import BaseRulebook
from derelict.core.setup import DEFAULTS, MOST_PLAYERS, Asking, BadSetup, Seat, Setup
from derelict.core.shapes import (
    End,
    Shape,
    by_centrality,
    is_in_room,
    orientations,
    outward,
    read_drawing,
    shape_of,
    way_through,
)
from derelict.core.state import UNLISTED, BaseState, GameOver, Unscripted
from derelict.core.view import ENEMY_STAGES, BaseView, Outcome, Stage, copier
