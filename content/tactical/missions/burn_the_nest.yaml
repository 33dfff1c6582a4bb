tactical:
  missions:
    burn_the_nest:
      name: Burn the nest
      text: Five marines, one flamer, and one room that must burn.
      icon: fire
      picture: {prop: eggs, backdrop: growth, left: marine, right: sac}
      list_place: 1
      briefing: >-
        The nest is in the old pump room. Get the flamer to where he can see into it, and see that nobody is
        standing in his way. If he dies or runs dry, you have lost.
      map: |
        #################+##############
        #################.####.=.#######
        ###+############...###.#.##...##
        ###.####...@...D...D...#..D.x.##
        ###.####.#######...###.####...##
        ###.###...#######.####.#####D###
        ###.......~~~~~~~.####....##.###
        #######...#######.#######.##...#
        ########D########D#######.####.#
        ########.#######...######.####.#
        ########.####..D...D...........#
        ########.####.##...###.#######.#
        ########D####.########.#######.#
        #######...###.########.#######.#
        GFEBA.D...D...~~~~~~~~...#####.#
        #######...############...D..@..+
        ######################...#######
        #######################.########
        #######################+########
      pieces:
        A: {unit: sergeant, name: Vale}
        B: {unit: marine, name: Orrin}
        E: {unit: flamer, name: Kesh}
        F: {unit: marine, name: Tarn}
        G: {unit: marine, name: Bram}
      blips: {start: 2, each_round: 1}
      specials_budget: 6
      goal:
        - burn: x
      rounds: 9
