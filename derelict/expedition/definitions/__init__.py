"""What YAML can say of an expedition."""
