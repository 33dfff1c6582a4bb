"""The type variables that stand for a rule set's own classes in the shared play screen."""

from typing_extensions import TypeVar

from derelict.core import AnyPiece, BaseView

V = TypeVar("V", bound=BaseView, default=BaseView)
V_contra = TypeVar("V_contra", bound=BaseView, default=BaseView, contravariant=True)
T = TypeVar("T", bound=AnyPiece, default=AnyPiece)
T_co = TypeVar("T_co", bound=AnyPiece, default=AnyPiece, covariant=True)
T_contra = TypeVar("T_contra", bound=AnyPiece, default=AnyPiece, contravariant=True)
