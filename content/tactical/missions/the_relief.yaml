tactical:
  missions:
    the_relief:
      name: The relief
      text: One squad has the prize, and the other has the guns to bring it home.
      icon: lifebuoy
      picture: {prop: chest, backdrop: corridor, left: marine, right: marine}
      list_place: 12
      briefing: >-
        Brandt's squad has the memory core, but only rifles, and two crossings lie between it and the lock.
        Vale's has just come aboard with the cannon and the flamer. Go in, hold the crossings, and stand aside
        as they come through. Bring out the core and 6 marines, so that neither squad can leave the other
        behind. With 8 it is a major victory.
      map: |
        ##############+######+###########
        ##############.######.###########
        ###########....@..D.............+
        ###########.#####~###.#####.#####
        ###########D#####~###D#####D#####
        ###CB.####...####~##...###.I.####
        >..E.A.............D.....DGHJ####
        ###F..####...##.####...###.K.####
        ####.######D###.#####D#####D#####
        ####.######.###=#####.#####.#####
        ####.######.###.#####.~~~~~.#####
        ####....D.............#####.#####
        #################.###.#####.#####
        #################.###...........+
        #################+###############
      pieces:
        A: {unit: sergeant, name: Vale}
        B: {unit: marine, name: Orrin}
        C: {unit: flamer, name: Kesh}
        E: {unit: gunner, name: Dray}
        F: {unit: marine, name: Tarn}
        G: {unit: sergeant, name: Brandt, facing: west}
        H: {unit: marine, name: Ames, facing: west}
        I: {unit: marine, name: Wick, facing: west}
        J: {unit: breacher, name: Rusk, facing: west}
        K: {unit: marine, name: Joss, facing: west}
        o: {object: memory_core, held_by: H}
      blips: {start: 1, each_round: [1, 2]}
      specials_budget: 9
      goal:
        - bring_out: memory_core
        - get_out: 6
      major_goal:
        - get_out: 8
      rounds: 11
  objects:
    memory_core: {name: Memory core, icon: memory}
