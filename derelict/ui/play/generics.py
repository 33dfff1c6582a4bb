"""The type variables that stand for a rule set's own classes in the shared play screen."""

from typing import Protocol

from typing_extensions import TypeVar

from derelict.core.view import BaseView


class AnyPiece(Protocol):
    """A model, blip, token, object or door of either rule set."""

    @property
    def id(self) -> str: ...
    @property
    def at(self) -> int | None: ...


V = TypeVar("V", bound=BaseView, default=BaseView)
V_contra = TypeVar("V_contra", bound=BaseView, default=BaseView, contravariant=True)
T = TypeVar("T", bound=AnyPiece, default=AnyPiece)
T_co = TypeVar("T_co", bound=AnyPiece, default=AnyPiece, covariant=True)
T_contra = TypeVar("T_contra", bound=AnyPiece, default=AnyPiece, contravariant=True)
