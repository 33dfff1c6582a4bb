scenarios:
  genocide:
    name: Genocide
    text: There is no way out. Kill them all.
    icon: skull_crossbones
    picture: {prop: beast, backdrop: growth, left: marine, right: eggs}
    list_place: 15
    briefing: >-
      The brood is not endless. Each blip in the supply comes once, and when the supply is empty the rest
      come all together. Find ground that you can hold. The squad with the most kills is named the winner.
    names_winner: true
    rounds: 7
    setup:
      threat:
        at_start: 3
        each_round: {per_player: 1}
      exits: 0
      supply:
        reshuffled: false
        extra_decks: {per_extra_player: 1}
        leader_among_first: 20
      leader:
        hits: {per_extra_player: 7}
        escort: {per_extra_player: 10}
    goal:
      - no_enemy_left
    ends: goal_met
    patch:
      tiles:
        room_one_end: {count: 0}    # it could close the hulk with no dead end to dig through
