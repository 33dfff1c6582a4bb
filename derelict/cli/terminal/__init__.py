"""Playing in the terminal: a text map, a narration, and typed orders."""
