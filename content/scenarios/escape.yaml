scenarios:
  escape:
    name: Escape
    text: One of the marked places is a way out. Find it.
    icon: run_fast
    picture: {prop: open_hatch, backdrop: corridor, left: marine, right: shut_hatch}
    list_place: 8
    briefing: >-
      The way back is gone. Any marked place may hide an exit, and the last one surely does. Mind the
      holes in the floor: things climb out of them. Get half the marines out.
    rounds: 8
    setup:
      threat:
        at_start: {base: 4, per_extra_player: 1}
      exits: 0
      objectives:
        count: {base: 1, per_player: 1}
        encounter: possible_exit
    goal:
      - get_out: {marines: half, by_exit: true}
    rules:
      counted_out:
        when: game_ends
        rules_text: Gain 1 honor for each marine who gets out.
        do:
          - each: {all: squads}
            do:
              - gain: {honor: marines_out, reason: Marines out}
    patch:
      tables:
        crowd: {size: 35}
      encounters:
        bogus:
          name: Hole in the floor
          count: 14
          text: Something has been using it.
          icon: circle_off_outline
          colour: "#FF6A8E"
          entry_point: opening
          rules:
            found: {remove: true}

encounters:
  possible_exit:
    name: Possible exit
    text: The plans show a hatch here.
    icon: map_marker_question
    colour: "#FFF0B0"
    picture: {prop: shut_hatch, backdrop: room}
    count: 0
    rules:
      reached:
        when: marine_enters
        rules_text: |-
          Enter the section to search it, which completes the objective.
          The last one is always an exit. At any other, draw a token. A false alarm means an exit, if the section has a free end.
        do:
          - complete_objective
          - discard
          - if:
              compare: {amount: objectives_left, equals: 0}
            then:
              - open_exit
            else:
              - draw_token:
                  if_it_is: bogus
                  then:
                    - if: has_free_end
                      then:
                        - open_exit
