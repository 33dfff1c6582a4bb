"""Pages about the rules and the content, and the screen that lists them."""
