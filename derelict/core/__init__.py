"""What every rule set shares: grid, sight, paths, dice, sections, questions and events."""
