options:
  together:
    name: Together
    text: With several players, the squads come aboard side by side, and can help each other at once.
    icon: call_merge
    rules_text: Each gains an extra command point as its turn starts.
    mechanics:
      start_together: true
    rules:
      side_by_side:    # one entry leaves the objectives further off, and the corridors crowded
        when: turn_starts
        if:
          compare: {amount: players, at_least: 2}
        do:
          - gain: {command: 1}
