"""The window under the Derelict rules."""
