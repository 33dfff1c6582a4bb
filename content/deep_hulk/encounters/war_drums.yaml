encounters:
  war_drums:
    name: War drums
    text: Something is beating on the pipes, and others are answering.
    icon: pipe_leak
    colour: "#FF6A8E"
    picture: {prop: drummer, backdrop: engines}
    count: 0
    body:
      defense: 2
      hits: 2
    rules:
      calling:
        when: enemy_turn_starts
        rules_text: They add {add_threat} threat as each enemy turn starts.
        do:
          - add_threat: 1
      silenced:
        when: destroyed
        rules_text: Destroy them to remove {ease_threat} threat and gain {gain.command} command point.
        do:
          - ease_threat: 2
          - gain: {command: 1}
