scenarios:
  tutorial:
    name: First boarding
    text: Learn the game by playing it. Start here.
    icon: school
    picture: {prop: marine, backdrop: corridor, right: terminal}
    tutorial: true
    briefing: >-
      A small wreck, three marines and one console. Reach the console, then get out.
      You will be told what you need as you need it.
    rounds: 7
    setup:
      start: one_edge
      exits: 1
      objectives:
        count: 1
        where: across
        distance: 15
        encounter: objective
      tiles_on_top: [room_three_ends, t_junction, crossing]
      deck:
        on_top: [ambush, supplies, bogus, data]
      supply:
        on_top: [1, 1, 1, 1]
    goal:
      - objectives
      - get_out: one
    modifiers:
      few: {value: squad_size, at_most: 3}
    patch:
      tables:
        solo: {size: 21, blips: {1: 20, 2: 2, 3: 0}, threat: {at_start: {per_player: 0}}}
      encounters:
        ambush: {count: 4}
        infested: {count: 0}
        sentry_gun: {count: 0}
        collapse: {count: 0}
    rules:    # each lesson comes before what it teaches, and those without `once` are reminders
      lay_a_tile:
        when: game_starts
        do:
          - say: >-
              You build the ship as you explore it. Choose a way to lay the green tile: you are bound for the
              gold marker. A buffer or a crossing is a spare piece of corridor.
      overwatch_first:
        when: tile_laid
        once: true
        do:
          - say:
              hint: overwatch
              text: >-
                Anything may be under a purple token, and stepping into its room flips it. Each marine has
                two actions: spend your front marine's first on Overwatch, so that he fires at whatever appears.
      step_in:
        when: action_taken
        once: true
        if:
          action_is: overwatch
          exists: {all: tokens, face: down}
          compare: {amount: round, equals: 1}
        do:
          - say:
              hint: move
              text: >-
                Now pick a square in the room, to walk him in. In a fight both sides roll, and the highest die
                wins. If 1 more on a die would change that, you are offered Focus.
      end_the_turn:
        when: action_taken
        once: true
        if:
          action_is: move
          not:
            exists: {all: enemies}
        do:
          - say: >-
              A marine is finished once another one acts. Follow brings the others up, and Use picks things up.
              Then end your turn: unspent actions become overwatch. The threat grows each round, and when a die
              rolls under it, it all comes aboard as blips.
      dice:
        when: token_flipped
        once: true
        if: {the_target_is: ambush}
        do:
          - say: >-
              An ambush! Overwatch fires first. If a stalker lives, pick it to shoot it: they are deadly up close.
              You see the odds before you fire.
      items:
        when: token_used
        once: true
        if: {the_target_is: supplies}
        do:
          - say: Your squad keeps the supplies. Use them for free to heal, unjam, reload or unpack a grenade.
      threat:
        when: turn_starts
        once: true
        if:
          compare: {amount: round, at_least: 2}
          not:
            exists: {all: enemies}
        do:
          - say: >-
              Pick the gold marker, or press Advance: the squad walks there, batters doors, and stops at anything
              new. Keep moving, for the threat only grows.
      command:
        when: turn_ends
        once: true
        do:
          - say: >-
              Your sergeant earns command points. Each buys any marine one more action, even just before an
              enemy strikes: you are then shown the odds, and the best that a point could buy.
      console:
        when: turn_starts
        if:
          compare: {amount: round, at_least: 3}
          not:
            compare: {amount: objectives_done, at_least: 1}
        do:
          - say: Advance takes the squad on. Once a marine is in the gold console's section, Use completes it.
      blips:
        when: pool_released
        once: true
        do:
          - say: >-
              The threat has broken loose. Each blip is one or more enemies, and flips when you see it.
              Cover the way that they will come with overwatch.
      jams:
        when: action_taken
        once: true
        if:
          exists: {all: marines, if: {the_target_is: jammed}}
        do:
          - say: A rifle's second shot in a turn jams on a double. The marine or a friend beside him can Unjam it.
      way_out:
        when: objective_completed
        do:
          - say: That is what you came for. Now advance to the exit, and pick its sign to take a marine out.
      leaving:
        when: turn_starts
        if:
          compare: {amount: objectives_done, at_least: 1}
        do:
          - say: Advance to the green exit, and pick its sign with each marine to take him out.
