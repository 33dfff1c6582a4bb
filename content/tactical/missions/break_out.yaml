tactical:
  missions:
    break_out:
      name: Break out
      text: Two halves of a squad, and one lock at the far end.
      icon: exit_run
      picture: {prop: airlock, backdrop: window, left: marine, right: beast}
      list_place: 2
      briefing: >-
        The boarding went wrong, and you are in two parties with the brood between you. Join up or run for
        it, but get three marines out by the east lock. Something large is said to walk with them.
      map: |
        #################+##############
        #.C.#############.##############
        #.BAD..........D...#############
        #...#####.######...=.........+##
        #########.######...#####.###~###
        #########.#######D######.###~###
        #########.#######.######D###~###
        ########...######.#####...##~###
        +......D...D..........D...D....>
        ########...##~###.#####...######
        #########.###~###.######D#######
        #########.###~###.######.#######
        #########.###~###D######.#######
        #########.###~##...#####.#######
        #...#####.###~##.....@.......+##
        #.FED..........D...#############
        #.G.#############.##############
        #################+##############
      pieces:
        A: {unit: sergeant, name: Vale}
        B: {unit: flamer, name: Kesh}
        C: {unit: marine, name: Orrin}
        E: {unit: breacher, name: Rusk}
        F: {unit: gunner, name: Dray}
        G: {unit: duelist, name: Senn}
      blips: {start: 1, each_round: [0, 1]}
      leader: tyrant
      specials_budget: 6
      goal:
        - get_out: 3
      major_goal:
        - get_out: 5
      rounds: 9
