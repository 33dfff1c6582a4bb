scenarios:
  tutorial:
    name: First boarding
    text: Learn the game by playing it, in about ten minutes.
    icon: school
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
    rules:    # each lesson is given once, when it first matters
      lay_a_tile:
        when: game_starts
        do:
          - say: >-
              You build the ship as you explore it. The ghost is the tile that you drew:
              accept it, or try the other ways to lay it. Steer toward the gold marker.
      overwatch_first:
        when: tile_laid
        once: true
        do:
          - say: >-
              Anything may be under a purple token, and stepping into its section flips it. Each marine has
              two actions: spend your front marine's first on Overwatch, so that he fires at whatever appears.
      step_in:
        when: action_taken
        once: true
        if:
          action_is: overwatch
          exists: {all: tokens, face: down}
          compare: {amount: round, equals: 1}
        do:
          - say: He keeps that marker as he moves. Now spend his second action to walk him into the room.
      dice:
        when: token_flipped
        once: true
        if: {the_target_is: ambush}
        do:
          - say: >-
              An ambush! In a fight both sides roll and the highest die wins. Each die above the loser's
              best is a hit. Stalkers are deadly in melee, so shoot them first.
      end_the_turn:
        when: action_taken
        once: true
        if:
          action_is: move
          not:
            exists: {all: enemies}
          compare: {amount: threat, at_least: 1}
        do:
          - say: >-
              A marine is finished once another one acts. Bring the others up, then end your turn:
              actions that you leave unspent become overwatch.
      threat:
        when: enemy_turn_ends
        once: true
        do:
          - say: >-
              Threat grows each round, and when a die rolls under it, it all comes aboard. So keep moving.
              Doors never open for you: walk up to one and hit it, or shoot it, to find the next tile.
      items:
        when: token_used
        once: true
        if: {the_target_is: supplies}
        do:
          - say: Your squad keeps those. Use them for free to heal, unjam, reload or unpack a grenade.
      command:
        when: turn_starts
        once: true
        if:
          compare: {amount: command_points, at_least: 1}
          not:
            compare: {amount: round, at_most: 2}
        do:
          - say: >-
              Your sergeant earns command points. Each buys any marine one more action, even a finished
              one, and even just before an enemy strikes.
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
          - say: That is what you came for. Now steer the hulk to the exit marker, and get a marine out.
