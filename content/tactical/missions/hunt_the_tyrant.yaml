tactical:
  missions:
    hunt_the_tyrant:
      name: Hunt the tyrant
      text: Rifles barely mark it. Bring the cannon to bear, or the axe.
      icon: crown
      briefing: >-
        The tyrant keeps to the pillared hold. Kill it within 16 rounds. A shot needs two killing dice and flame
        is no use, so keep the gunner and the psion alive, and save some psi points for the axe.
      map: |
        #################+########+#####
        #################.########.#####
        ################...#######.#####
        #########...@..D...........#####
        #########.######...##~####.#####
        #########.#######D###~####D#####
        #########.#######.###~##.....###
        ########...######.###~##.#.#.###
        GFECBA.D...D...........D...T...+
        ########...##~###.######.#.#.###
        #########.###~###.######.....###
        #########.###~###D########D#####
        #########.###~##...#######.#####
        #########......D...=.......#####
        ################...#######.#####
        #################.########.#####
        #################.########.#####
        #################+########+#####
      pieces:
        A: {unit: hammer_sergeant, name: Holt}
        B: {unit: gunner, name: Dray}
        C: {unit: psion, name: Isk}
        E: {unit: duelist, name: Senn}
        F: {unit: marine, name: Wick}
        G: {unit: marine, name: Joss}
        T: {unit: tyrant, name: Tyrant, facing: west}
      blips: {start: 2, each_round: 2}
      leader: tyrant
      goal:
        - kill_leader
      last_round: 16
      rounds: 10
