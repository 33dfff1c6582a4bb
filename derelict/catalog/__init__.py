"""Reads and layers YAML against a schema. It knows no word of the game."""
