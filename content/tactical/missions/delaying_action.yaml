tactical:
  missions:
    delaying_action:
      name: Delaying action
      text: The captain's party has stayed too long, and the bulkheads are down.
      icon: timer_sand
      picture: {prop: shut_hatch, backdrop: corridor, left: marine, right: beast}
      list_place: 10
      briefing: >-
        The others are clear, and now it is your turn. Keep the saw in front for the bulkheads, and be
        quick: the brood comes faster the longer you stay. One marine out by the lock is a marginal
        victory, and two are a major one.
      map: |
        ################################
        #######...######...######...####
        GFEBA.D...D....D.....@..D......+
        #######...##~###...######...####
        ############~####.########D#####
        ############~####=########.#####
        ############~####.########.#####
        ############~...#.########.#####
        ########+.......D......=....####
        #############...#####.###......+
        ##############~######.###...####
        #####+......##~######=####D#####
        ###########.##~######.####.#####
        ###########D##~######.####.#####
        ##########...#~####...####.#####
        ######>.=.........D...D.......+#
        ##########...######...##########
      pieces:
        A: {unit: breacher, name: Rusk}
        B: {unit: captain, name: Marrow}
        E: {unit: flamer, name: Kesh}
        F: {unit: early_gunner, name: Dray}
        G: {unit: ranked_psion, name: Isk}
      options: command_units
      blips: {start: 1, each_round: [1, 1, 1, 2, 2, 2, 3]}
      specials_budget: 8
      goal:
        - get_out: 1
      major_goal:
        - get_out: 2
