tactical:
  missions:
    the_flight_log:
      name: The flight log
      text: Fetch it from the chart room, and carry it out by another way.
      icon: book_lock
      picture: {prop: chart_table, backdrop: window, left: marine}
      list_place: 4
      briefing: >-
        The log will tell where this ship has been. It lies in the chart room, and you pick it up by
        stepping on it. Carry it to the south lock. The man in front on the way in will be the last on the
        way out, so be ready to hand it on.
      map: |
        ################+##############
        ################.##############
        ###############...######...####
        #######...@...D.o......D......+
        #######.#######...###~##...####
        #######.########D####~###D#####
        ##+.....########.####~###.#####
        #######.########.####~###.#####
        #######.#######...###~###.#####
        #######.......D...D.......#####
        #######.#####.#...#######.#####
        #######.#####.###~#######.#####
        #######D#####=###~#######D#####
        ######...####.###~######...####
        GFEBAD...D.............D......+
        ######...###########.###...####
        ####################.##########
        ####################>##########
      pieces:
        A: {unit: sergeant, name: Vale}
        B: {unit: breacher, name: Rusk}
        E: {unit: psion, name: Isk}
        F: {unit: flamer, name: Kesh}
        G: {unit: marine, name: Tarn}
        o: {object: flight_log}
      blips: {start: 2, each_round: [1, 1, 1, 1, 1, 2]}
      specials_budget: 7
      goal:
        - bring_out: flight_log
      rounds: 13
  objects:
    flight_log: {name: Flight log, icon: book_lock}
