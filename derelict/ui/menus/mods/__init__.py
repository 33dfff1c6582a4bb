"""Switching mods on and off, and what is wrong with them."""
