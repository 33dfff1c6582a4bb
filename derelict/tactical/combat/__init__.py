"""Shots, flame, assaults and wounds."""
