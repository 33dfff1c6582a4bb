"""The window under the tactical rules."""
