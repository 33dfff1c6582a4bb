scenarios:
  recon:
    name: Recon
    text: Reach every objective, then get out.
    icon: map_marker_radius
    picture: {prop: terminal, backdrop: room, left: marine}
    list_place: 1
    briefing: >-
      A dead ship has drifted out of the dark. Steer your way to each marked console and
      recover its records, then find an exit. You are not alone aboard.
    rounds: 14
    setup:
      threat:
        at_start: {per_extra_player: 6}
        each_round: {per_extra_player: 1}
      items: {supplies: 4}
      objectives:
        count: {base: 3, per_player: 1}
        apart: 10
        encounter: objective
    goal:
      - objectives
      - get_out: one

encounters:
  objective:    # what a marker turns into; other scenarios patch it
    name: Objective
    text: This is what you came for.
    icon: rhombus_split
    colour: "#FFF0B0"
    picture: {prop: chart_table, backdrop: window}
    rules_text: A marine anywhere in the section can complete it, for one action.
    count: 0
    actions:
      complete:
        label: Complete the objective
        reach: section
        if: {the_model_is: marine}
        do:
          - complete_objective
          - discard
