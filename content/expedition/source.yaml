dangers:
  the_source:
    name: The source
    text: >-
      You start in the leader's own chamber, with no way out. Each round brings 3 more threat, and 4 for each player
      after the first. The leader comes by round 4, with an escort, 7 more hits, and another 8 for each player. Kill it to win.
    icon: crown
    level: 5
    patch:
      scenarios:
        patricide:
          name: The source
          text: Hold the chamber until their leader rises, and kill it.
          briefing: >-
            This is where it lives. Its guards will come through the four doors, and it may come with them. If it has
            not after three rounds, it will rise from the floor by the wall. Use the pillars, and save something heavy.
          rounds: 6
          setup:
            start: core
            core_tile: great_chamber
            exits: 0
            threat:
              at_start: {base: 0}
              each_round: {base: 3, per_extra_player: 4}
            supply: {leader_among_first: 200}
            leader:
              hits: {base: 7, per_player: 8}
              escort: {base: 1, per_player: 5}
          goal: [kill_leader]
          ends: goal_met

tiles:
  great_chamber:
    name: The great chamber
    kind: room
    count: 0
    furnishing: hatchery
    shape: |
      ######+######
      ####.....####
      ##.........##
      ##.#.....#.##
      #...........#
      +...........+
      #...........#
      ##.#.....#.##
      ##.........##
      ####.....####
      ######+######
    rules:
      rising:
        rules_text: The leader rises at its edge after the third enemy turn, unless it has come already.
        when: enemy_turn_ends
        if: {compare: {amount: round, equals: 3}}
        do: {call_leader: {at: {farthest: free_squares, in: this_section}}}
