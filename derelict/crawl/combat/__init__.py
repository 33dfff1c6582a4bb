"""Contests, weapons and wounds."""
