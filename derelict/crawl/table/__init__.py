"""What lies on the table, and the orders and events that change it."""

from derelict.crawl.table.pieces import (
    Arm,
    HeldStatus,
    Honor,
    Leaving,
    Marker,
    Model,
    Profile,
    Squad,
    Square,
    Stock,
    Token,
    Unfinished,
    squad_id,
)
from derelict.crawl.table.rulebook import Rulebook, variant_paths
from derelict.crawl.table.state import LEADER, State, Transient
from derelict.crawl.table.view import Piece, View
