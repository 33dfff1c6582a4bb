"""From a drawing or a deck of tiles to a hulk."""
