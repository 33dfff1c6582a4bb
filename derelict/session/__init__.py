"""A game in progress: content, undo, saves and situations."""
