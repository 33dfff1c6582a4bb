"""Choosing a game: its scenario, options, players and squads."""
