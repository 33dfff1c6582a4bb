scenarios:
  unconscious:
    name: Unconscious
    text: You wake alone. Find the others, and get half of them out.
    icon: sleep
    picture: {prop: body, backdrop: ward, left: gurney}
    list_place: 14
    briefing: >-
      The jump went wrong, and the squad lies scattered through the wreck. One of you is awake. The others
      come round on a 6, or when a friend reaches them. The corridors at the edge are your way out.
    rounds: 16
    setup:
      threat:
        at_start: {per_extra_player: 3}
      items: {supplies: 4}
      start: asleep
      entries_are_exits: true
      exits: 0
    goal:
      - get_out: half
    rules:
      first_to_wake:
        when: game_starts
        rules_text: One marine of each squad starts awake.
        do:
          - each: {all: squads}
            do:
              - wake: {chosen: sleepers, in: the_squad}
      coming_round:
        when: turn_starts
        rules_text: From round {at_least}, roll a die for each sleeper as your turn starts. On a {if_any}, he wakes.
        if:
          compare: {amount: round, at_least: 2}
        do:
          - each: {all: sleepers, in: the_squad}
            do:
              - roll:
                  if_any: [6]
                  then:
                    - wake: the_target
      counted_out:
        when: game_ends
        rules_text: Gain 1 honor for each marine who gets out.
        do:
          - each: {all: squads}
            do:
              - gain: {honor: marines_out, reason: Marines out}
    patch:
      tables:
        solo: {size: 27}
        pair: {size: 31}
      encounters:
        survivor: {count: 8}
    actions:
      wake:
        label: Wake a sleeper
        rules_text: Wake one who is in the same section.
        do:
          - wake: {chosen: sleepers, in: this_section}
