"""The screens and overlays around a game."""
