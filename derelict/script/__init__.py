"""Runs the rules that content declares, and holds the general words."""
