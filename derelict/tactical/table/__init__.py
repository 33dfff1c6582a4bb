"""The state of a game, what changes it, and what can be read off it."""
