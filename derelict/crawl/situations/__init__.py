"""Situations under the Derelict rules."""
