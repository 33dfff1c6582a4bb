scenarios:
  secure_the_perimeter:
    name: Secure the perimeter
    text: Close the hulk up until nothing can get in.
    icon: shield_lock
    picture: {prop: sealed_door, backdrop: corridor, left: marine, right: barricade}
    list_place: 12
    briefing: >-
      This deck is to be our foothold. Explore every connection until none is left, and burn out every nest.
      Bend the corridors back on each other: each loop that you close is an objective.
    rounds: 12
    setup:
      threat:
        at_start: {per_extra_player: 4}
        each_round: {per_extra_player: 1}
      items: {supplies: 1}
      exits: 0
      tile_share: 0.5
    mechanics:
      keeps_open: 8
    goal:
      - no_entry_points
    ends: goal_met
    rules:
      looped:
        when: sections_joined
        rules_text: Each loop that you close counts as an objective.
        do:
          - complete_objective
      dead_end:
        when: dead_end_laid
        rules_text: Gain {gain.honor} honor for each dead end that you find.
        do:
          - gain: {honor: 1, reason: Found a dead end}
      secured:
        when: goal_met
        rules_text: Meeting the goal counts as one more objective.
        do:
          - complete_objective
    patch:
      tables:
        solo: {size: 25}
        pair: {size: 25}
        crowd: {size: 31}
