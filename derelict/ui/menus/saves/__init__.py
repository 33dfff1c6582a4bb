"""Saved and finished games, and what is said when one fails."""
