options:
  together:
    name: Together
    text: The squads come aboard side by side, and can help each other from the first turn.
    icon: call_merge
    mechanics:
      start_together: true
