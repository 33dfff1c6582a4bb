"""What YAML can define under the Derelict rules."""
