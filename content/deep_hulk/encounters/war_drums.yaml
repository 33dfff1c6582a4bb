encounters:
  war_drums:
    name: War drums
    text: Something is beating on the pipes, and others are answering.
    icon: pipe_leak
    colour: "#FF6A8E"
    count: 0
    body:
      defense: 2
      hits: 2
    rules:
      calling:
        when: enemy_turn_starts
        do:
          - add_threat: 1
      silenced:
        when: destroyed
        do:
          - ease_threat: 2
          - gain: {command: 1}
