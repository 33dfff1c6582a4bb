"""Laying the hulk."""
