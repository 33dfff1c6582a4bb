"""What YAML can say under the key `tactical`."""
