tactical:
  missions:
    hunt_the_tyrant:
      name: Hunt the tyrant
      text: Rifles barely mark it. Bring the cannon to bear, or the axe.
      icon: crown
      picture: {prop: beast, backdrop: hold, left: cannon}
      list_place: 6
      briefing: >-
        The tyrant sleeps in the pillared hold, until a marine sees it or comes within 6 steps. Kill it
        within 14 rounds. A shot needs two killing dice, so keep the gunner and the psion alive, and save
        some psi points for the axe.
      map: |
        ###############+######+#########
        ###############.######.#########
        ##############...#####.#########
        #########....D.....@.......#####
        #########.####...#~#######.#####
        #########.#####D##~#######D#####
        #########D#####.##~#####.....###
        ########...####......###.#.#T###
        GFECBA.D...~~~~.####.###.......+
        ########...####.####...D.#.#.###
        #########D#####.########.....###
        #########.#####D##########D#####
        #########.####...#########.#####
        #########....D...=.........#####
        ##############...#####.#########
        ###############.######.#########
        ###############.######.#########
        ###############+######+#########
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
      specials_budget: 8
      goal:
        - kill_leader
      rules:
        sleeps:
          when: game_starts
          rules_text: The tyrant starts asleep.
          do:
            - modify: {target: {all: enemies, id: tyrant}, value: points, set: 0, name: asleep}
        wakes:
          when: turn_ends
          rules_text: It wakes as your turn ends, if a marine sees it or is within {steps} steps.
          once: true
          if:
            exists:
              all: enemies
              id: tyrant
              if:
                any:
                  - is_seen: the_target
                  - foe_within: {steps: 6, of: the_target}
          do:
            - say: The tyrant wakes.
            - lift: {name: asleep, target: {all: enemies, id: tyrant}}
      last_round: 14
      rounds: 10
