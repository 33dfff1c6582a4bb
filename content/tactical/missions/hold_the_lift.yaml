tactical:
  missions:
    hold_the_lift:
      name: Hold the lift
      text: Ten rounds, three ways in, and nowhere to fall back to.
      icon: shield_half_full
      briefing: >-
        The lift behind you leads to the boarding ship, and it will take ten rounds to cut it loose. Hold the
        hall until then. If more than one of the brood gets past you, or nobody is left, you have lost.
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
        #####.#######..A..#######.#####
        #####........B...C........#####
        #####.#####.#.E.F.#.#####.#####
        #####D#####=###G###=#####D#####
        ####...####.###.###.####...####
        +......##...###.###...##......+
        ####...##.#####.#####.##...####
        #####.###@#####>#####@###.#####
        #####.....###########.....#####
      pieces:
        A: {unit: gunner, name: Dray, facing: north}
        B: {unit: marine, name: Orrin, facing: west}
        C: {unit: marine, name: Tarn}
        E: {unit: hammer_sergeant, name: Holt, facing: north}
        F: {unit: flamer, name: Kesh, facing: north}
        G: {unit: marine, name: Bram, facing: north}
      blips: {start: 3, each_round: 2}
      exits_for: enemies
      goal:
        - hold_out: 10
        - keep_in: 1
      last_round: 10
      rounds: 10
