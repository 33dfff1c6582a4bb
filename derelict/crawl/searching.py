"""Finding the pieces that a search means."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from derelict.core import ENEMIES, FAR, range_between
from derelict.core.sight import is_clear
from derelict.crawl.table import Model, Piece, Square, Token, View
from derelict.crawl.table.space import is_adjacent, taken
from derelict.script import Kind, Target

if TYPE_CHECKING:
    from derelict.crawl.context import Context

SQUARES_A_STEP = 20
"""Of the budget. A square costs far less to pass over than a piece."""


class Search:
    """One search, by a rule that is running."""

    def __init__(self, context: "Context", target: Target) -> None:
        self.context, self.view, self.target = context, context.view, target
        self.origin = context.square
        """The square that the filters measure from."""
        if target.of != "this":
            piece = context.piece(target.of)
            self.origin = piece.at if piece and piece.at in self.view.hulk.floor else None

    def found(self) -> list[str]:
        view, target, here = self.view, self.target, self.context.square
        found = [piece for kind in target.kinds for piece in self._of_kind(kind)]
        self.context.spend(1 + len(found))
        # Kinds overlap, and a piece is found only once.
        pieces = [piece for piece in dict.fromkeys(found) if self.passes(piece)]
        pieces.sort(key=lambda piece: piece.at or 0)
        if (target.nearest or target.farthest) and here is not None and len(pieces) > 1:
            distances, sign = view.hulk.goal_map(frozenset([here])).distances, 1 if target.nearest else -1
            pieces.sort(key=lambda one: sign * distances[one.at] if one.at in distances else FAR)
        squads = [squad.id for squad in view.squads] if "squads" in target.kinds else []
        return [piece.id for piece in pieces] + squads

    def passes(self, piece: Piece) -> bool:
        """Whether a piece passes all the filters but `except` and `if`."""
        target = self.target
        if target.id and set(target.id).isdisjoint(ids_of(piece)):
            return False
        if target.face and (target.face == "down") != (not ids_of(piece)):
            return False
        if (target.status or target.given_by) and not self._has_status(piece):
            return False
        if target.in_ == "the_squad":
            seat, holder = self.context.seat, piece.holder if isinstance(piece, Token) else piece.id
            if seat is None or self.view.seat_of(holder) != seat:
                return False
        return not target.is_local or (piece.at is not None and self.covers(piece.at))

    def _has_status(self, piece: Piece) -> bool:
        wanted, role = self.target.status, self.target.given_by
        return any(
            (not wanted or held.status in wanted) and (not role or held.giver == self.context.role(role))
            for held in self.view.statuses.get(piece.id, ())
        )

    def covers(self, square: int) -> bool:
        """Whether a square passes the filters of place."""
        view, target, origin = self.view, self.target, self.origin
        if target.in_ in ("this_section", "neighbouring_sections", "marked_squares") and not self._is_in(
            square
        ):
            return False
        if not target.is_measured:
            return True
        if origin is None:
            return False
        if target.within == 1:
            if origin != square and not is_adjacent(view, origin, square, self._reaching_side()):
                return False
        elif target.within is not None and range_between(origin, square) > target.within:
            return False
        if target.beyond is not None and range_between(origin, square) <= target.beyond:
            return False
        if target.steps is not None:
            walk = view.hulk.reach(origin, target.steps, view.fixtures().frozen_obstacles)
            if square not in walk:
                return False
        return target.in_sight in (None, is_clear(origin, square, view.hulk.floor, view.closed_doors()))

    def _is_in(self, square: int) -> bool:
        view = self.view
        if self.target.in_ == "marked_squares":
            return square in self.context.marked
        section, own = view.section_of(square), view.section_of(self.origin)
        if self.target.in_ == "this_section":
            return section == own
        return own is not None and section in view.hulk.sections_beside(own)

    def _reaching_side(self) -> int | None:
        role = self.context.role
        reaching = self.view.models.get(role("the_bearer") or role("this") or "")
        return reaching.side if reaching and self.target.of == "this" else None

    def _of_kind(self, kind: Kind) -> Iterable[Piece]:
        view = self.view
        match kind:
            case "models":
                return view.models.values()
            case "marines":
                return [model for model in view.roster().marines if not model.asleep]
            case "enemies":
                return [model for model in view.models.values() if model.side == ENEMIES]
            case "machines":
                return [model for model in view.models.values() if model.profile.kind == "machine"]
            case "sleepers":
                return [model for model in view.models.values() if model.asleep]
            case "blips":
                return [blip for blip in view.blips.values() if blip.outside is None]
            case "tokens":
                return [one for one in view.tokens.values() if one.at is not None and not one.objective]
            case "objectives":
                return [one for one in view.tokens.values() if one.at is not None and one.objective]
            case "items":
                return [token for token in view.tokens.values() if token.holder]
            case "doors":
                return [barrier for barrier in view.barriers.values() if barrier.kind == "door"]
            case "squares" | "free_squares":
                return self._squares(taken(view, ENEMIES) if kind == "free_squares" else set())
            case "squads":
                return ()

    def _squares(self, full: set[int]) -> list[Square]:
        view, steps = self.view, self.target.steps
        squares: Collection[int] = view.hulk.floor
        if self.target.in_ == "marked_squares":
            squares = self.context.marked
        elif steps is not None and self.origin is not None:
            squares = view.hulk.reach(self.origin, steps, view.fixtures().frozen_obstacles)
        self.context.spend(len(squares) // SQUARES_A_STEP)
        return [Square(square) for square in squares if square not in full and self.covers(square)]


def ids_of(piece: Piece) -> tuple[str, ...]:
    """The unit and encounter that a piece is known to be."""
    if isinstance(piece, Model):
        return (piece.unit, piece.encounter) if piece.encounter else (piece.unit,)
    return (piece.encounter,) if isinstance(piece, Token) and piece.encounter else ()


def is_leader(view: View, model: Model) -> bool:
    return model.side == ENEMIES and model.unit == view.rulebook.enemies.leader
