"""The styles in which a hulk can be painted, by the names that content gives them."""

from . import armoured, cargo, clinical, organic, plain
from .style import Scheme, Style

__all__ = ["STYLES", "Scheme", "Style"]

STYLES = {
    "plain": plain.STYLE,
    "cargo": cargo.STYLE,
    "armoured": armoured.STYLE,
    "clinical": clinical.STYLE,
    "organic": organic.STYLE,
}
