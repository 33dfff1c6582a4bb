tactical:
  missions:
    the_congregation:
      name: The congregation
      text: Not all of them are stalkers, and some of them shoot back.
      icon: dna
      picture: {prop: banner, backdrop: shrine, left: drummer, right: beast}
      list_place: 9
      briefing: >-
        What is left of the crew gathers in the long hall, with the things that it serves. Kill 36 of them
        within 12 rounds. A long corridor is no longer safe ground: any blip may hide a gun, or a mind that
        needs none. The enemy list that you pick decides what you meet.
      map: |
        ###############+###############
        ###############.###############
        #####...#######.#######...#####
        +.......D...@.....@...D.......+
        #####...##~####.#######...#####
        ######D###~####.########D######
        ######.###~####D########.######
        ######.###~#.......#####.######
        ######.....D.......D.....######
        ######.#####.......#~###.######
        ######.########D####~###.######
        ######D########.####~###D######
        #####...#######.####~##...#####
        +.......=......A......=.......+
        #####...#######B#######...#####
        ###############C###############
        ###############E###############
        ###############F###############
      pieces:
        A: {unit: sergeant, name: Vale, facing: north}
        B: {unit: gunner, name: Dray, facing: north}
        C: {unit: psion, name: Isk, facing: north}
        E: {unit: marine, name: Wick, facing: north}
        F: {unit: marine, name: Joss, facing: north}
      options: mixed_brood
      blips: {start: 4, each_round: [3, 2]}
      specials_budget: 9
      goal:
        - kill: 36
      last_round: 12
