"""The state of a game, what changes it, and what can be read off it."""

from derelict.tactical.table.pieces import Arm, Cloud, Model, Object
from derelict.tactical.table.rulebook import Rulebook, variant_paths
from derelict.tactical.table.state import BroodView, PublicView, ScreenView, State
from derelict.tactical.table.terrain import Link, SightLine, Terrain
from derelict.tactical.table.view import Piece, View
