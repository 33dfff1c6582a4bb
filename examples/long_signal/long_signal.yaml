# A mission about holding ground. Play it with --scenario long_signal.
scenarios:
  long_signal:
    name: The long signal
    text: Hold the beacon until its message is out.
    icon: broadcast
    briefing: >-
      The fleet does not know what is aboard this ship. Reach the beacon and send three parts of the
      warning, one a round. Each part draws more of them to you. Then get somebody out.
    setup:
      objectives:
        count: 1
        encounter: beacon
    goal:
      - objectives: {label: Send the whole warning}
      - get_out: one
    patch:    # only in this scenario
      encounters:
        transmitter: {count: 0}

encounters:
  beacon:
    name: Beacon
    text: It was built to be heard a long way off.
    icon: broadcast
    colour: "#FFF0B0"
    count: 0    # not in the deck: the objective marker turns into it
    counters:
      parts_left: {start: 3, label: Parts to send}
    actions:
      send:
        label: Send the next part
        reach: section
        once_a_turn: true
        do:
          - count_down: parts_left
          - add_threat: 1
          - if:
              compare: {amount: {counter: parts_left}, equals: 0}
            then:
              - complete_objective
              - discard

situations:
  the_beacon_sends_one_part_a_round:
    map: |
      ABx
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: beacon, face: up}
    play: [use A x, cannot use B x]
    expect:
      threat: 1
      x: {counters: {parts_left: 2}}

  the_third_part_completes_the_objective:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: beacon, face: up}
    dice: [6, 6]    # a threat die for each enemy turn
    play: [use A x, end, use A x, end, use A x]
    expect: {objectives: 1, x: gone}
