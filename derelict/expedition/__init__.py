"""A run of boardings with the same marines. It stands above the Derelict rules, which know nothing of it."""
