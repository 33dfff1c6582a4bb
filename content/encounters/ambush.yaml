encounters:
  ambush:
    name: Ambush
    text: The ceiling moves.
    icon: alert_octagram
    colour: "#FF6A8E"
    picture: {prop: beast, backdrop: corridor}
    count: 10
    waits: true    # a scanner shows it without springing it
    rules:
      sprung:
        when: flipped
        rules_text: Enemies burst out here, and take one action at once. Add {add_threat} threat.
        do:
          - add_threat: 1
          - ambush
          - discard
