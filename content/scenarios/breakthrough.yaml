scenarios:
  breakthrough:
    name: Breakthrough
    text: Cross the hulk, and get half the marines out of the far side.
    icon: arrow_right_bold_box
    picture: {prop: barricade, backdrop: corridor, left: marine, right: beast}
    list_place: 2
    briefing: >-
      The only way on is through. The marked hatches on the far side are the only exits, and the first
      marine through each completes it. Where the corridors turn against you, cut through a wall.
    options: wall_breach
    rounds: 7
    setup:
      threat:
        each_round: {per_player: 1}
      items: {supplies: 1}
      start: one_edge
      exits: 0
      objectives:
        count: {base: 1, per_player: 1}
        where: across
        distance: 23
        encounter: hatch
    goal:
      - get_out: {marines: half, by_exit: true}

encounters:
  hatch:
    name: Far hatch
    text: The way through.
    icon: exit_run
    colour: "#FFF0B0"
    picture: {prop: open_hatch, backdrop: corridor}
    count: 0
    rules:
      reached:
        when: flipped
        rules_text: It is an exit.
        do:
          - open_exit
      passed:
        when: model_exits
        rules_text: Leave by it to complete the objective.
        do:
          - complete_objective
          - discard
