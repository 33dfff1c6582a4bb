"""Makes a hulk from a drawing or from a deck of tiles."""
