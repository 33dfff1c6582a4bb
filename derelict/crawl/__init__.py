"""The Derelict rules."""
