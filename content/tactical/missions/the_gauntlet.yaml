tactical:
  missions:
    the_gauntlet:
      name: The gauntlet
      text: One squad carries the flame, and the other keeps it alive from across the deck.
      icon: target_account
      picture: {prop: barrels, backdrop: hold, left: marine, right: marine}
      list_place: 13
      briefing: >-
        Holt's squad must take the only flamer down the north corridor and burn both nests by round 16,
        and it has hardly a gun. Vale's has the guns, in the south gallery. From there, each cross passage looks
        straight up one of the brood's ways in: cover it before Holt's men pass, and keep them out of your line.
        If the flamer dies or runs dry, you have lost.
      map: |
        ##########+######+######+########
        ##########.######.######.########
        ##########.######.######.########
        ##########.######.######.###...##
        ##########.##...#....D.....D.y.##
        ##########.##.x.#.######.###...##
        ##########.##...#.~~~~~~.####D###
        ##########.###D##.######.####.###
        ##########.##...#.##...#.####.###
        FECBA.D..............@..........+
        ##########.##...#.##...#.####.###
        ##########.######.######.####=###
        ##########.~~~~~~.######.####.###
        #########...####...####...###.###
        ##KJIHG.D...D.........D.........+
        #########...####...####...#######
        #################.###############
        #################.###############
        #################+###############
      pieces:
        A: {unit: hammer_sergeant, name: Holt}
        B: {unit: duelist, name: Senn}
        C: {unit: psion, name: Isk}
        E: {unit: flamer, name: Kesh}
        F: {unit: duelist, name: Corr}
        G: {unit: sergeant, name: Vale}
        H: {unit: marine, name: Orrin}
        I: {unit: marine, name: Tarn}
        J: {unit: gunner, name: Dray}
        K: {unit: marine, name: Bram}
      blips: {start: 1, each_round: [1, 1, 2]}
      specials_budget: 9
      goal:
        - burn: [x, y]
      last_round: 16
      rounds: 11
