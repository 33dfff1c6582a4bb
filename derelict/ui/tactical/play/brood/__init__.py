"""The parts of the play screen that differ for a person who plays the brood."""
