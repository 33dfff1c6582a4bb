"""The tactical rules: action points, facing, and a map known from the start."""
