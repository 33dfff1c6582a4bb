"""Situations under the tactical rules."""
