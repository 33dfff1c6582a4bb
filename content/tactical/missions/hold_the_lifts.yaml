tactical:
  missions:
    hold_the_lifts:
      name: Hold the lifts
      text: Ten rounds, five ways in, and nowhere to fall back to.
      icon: shield_half_full
      picture: {prop: marine, backdrop: engines, left: beast, right: beast}
      list_place: 3
      briefing: >-
        The two lifts behind you lead to the boarding ship, and it will take ten rounds to cut them loose.
        Hold until then. If more than two of the brood get into a lift, or nobody is left, you have lost.
      map: |
        ###############+###############
        ##############...##############
        #########....D...D....#########
        ####...##.####...####.##...####
        +......D..#####D#####..D......+
        ####...########.########...####
        #####D#########.~~~~~~~~~.#####
        #####.~~~~~~~~~.#########D#####
        #####.#########.#########.#####
        #####.######...A...######.#####
        #####...@...B..F..C...@...#####
        #####.######.E...G.######.#####
        #####D#######.###.#######D#####
        ####...######.###.######...####
        +......=......###......=......+
        ####...######.###.######...####
        #############.###.#############
        #############>###>#############
      pieces:
        A: {unit: gunner, name: Dray, facing: north}
        B: {unit: marine, name: Orrin, facing: west}
        C: {unit: marine, name: Tarn}
        E: {unit: hammer_sergeant, name: Holt, facing: south}
        F: {unit: flamer, name: Kesh, facing: north}
        G: {unit: marine, name: Ames, facing: south}
      blips: {start: 3, each_round: [2, 2, 2, 3]}
      exits_for: enemies
      specials_budget: 9
      goal:
        - hold_out: 10
        - keep_in: 2
      last_round: 10
      rounds: 10
