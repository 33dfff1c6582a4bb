"""The threat pool, blips and the enemy's turn."""
