encounters:
  infested:
    name: Infested
    text: The walls are breathing.
    icon: biohazard
    colour: "#FF6A8E"
    picture: {prop: eggs, backdrop: growth, left: ribs}
    look: nest
    count: 3
    entry_point: nest
    body:
      defense: 3
      hits: 1
    rules:
      disturbed:
        when: flipped
        rules_text: It adds {add_threat} threat when it is found.
        do:
          - add_threat: 3
