"""Rule cases that are written in YAML."""
