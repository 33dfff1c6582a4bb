tactical:
  missions:
    in_the_walls:
      name: In the walls
      text: Rotten decks, ducts on every side, and one turret.
      icon: cards
      picture: {prop: sentry_gun, backdrop: engines, left: grille, right: hole}
      list_place: 8
      briefing: >-
        Reach the signal room and light the beacon, which takes 2 action points at the console. Then stay
        alive until round 12 is over. The brood uses the ducts, and the deck has holes in it. Tarn carries a
        turret: put it where you cannot spare a man.
      map: |
        ######################+########
        ###########~~~~~~~~~##.########
        ###########~#######~##.########
        #######...#~#######~#...####+##
        ##+.......D..@......D..s####.##
        #######...#####.#####...####.##
        ########D######=######D#####.##
        ########.#####...#####.#####.##
        ########.~~~~~...~~~~~.......##
        ########.#####...#####.###~####
        ########.######D######@###~####
        ########D######.######.###~####
        #######...#####.#####...##~####
        GFEBA.D...D......@..D.........+
        #######...########.##...#######
        ##################.############
        ##################.############
        ##################+############
      pieces:
        A: {unit: sergeant, name: Vale}
        B: {unit: gunner, name: Dray}
        E: {unit: flamer, name: Kesh}
        F: {unit: marine, name: Tarn}
        G: {unit: breacher, name: Rusk}
        t: {object: turret_kit, held_by: F}
      options: action_cards
      blips: {start: 1, each_round: 1}
      actions:
        light_the_beacon:
          costs: {points: 2}
          rules_text: A marine must stand at the beacon.
          if:
            is_at: s
            compare: {amount: {counter: beacon}, at_most: 0}
          do:
            - count_up: beacon
      specials_budget: 6
      goal:
        - counter_reaches: {counter: beacon, label: Light the beacon}
        - hold_out: 12
      last_round: 12
