tactical:
  missions:
    the_two_keys:
      name: The two keys
      text: Two squads and two keys, and neither key works alone.
      icon: key_chain_variant
      picture: {prop: vault, backdrop: room, left: key, right: key}
      list_place: 11
      briefing: >-
        The scuttling charges arm only while both keys are held, and the keys are at opposite ends of the deck.
        End 6 rounds with a marine standing at each, by round 12. Vale's squad will reach the west key first,
        and must stay alive there until Holt's has fought through to the east one. Spend your command points
        on whichever has the worse of it.
      map: |
        ################+################
        +......#########.##########.....+
        ######.########...#########.#####
        ######......@.D...D.........#####
        ######.###~####...####.####.#####
        ######.###~#####D#####.####.#####
        ######D###~#####.#####.####D#####
        #####...##~#####.#####.###...####
        ####v...D..........=...###...w###
        #####...########.#####.###...####
        ######D#########.#####.####D#####
        ######.#########.#####.~~~~.#####
        ######.~~~~~~~~~.#####.####.#####
        ######A#########.#####D####.#####
        ######B#########+#####.###...####
        ######C###############...D...####
        ######E###############G###...####
        ######F###########KJIH.####.#####
        ###########################.#####
        ###########################.....+
      pieces:
        A: {unit: sergeant, name: Vale, facing: north}
        B: {unit: marine, name: Orrin, facing: north}
        C: {unit: marine, name: Tarn, facing: north}
        E: {unit: gunner, name: Dray, facing: north}
        F: {unit: marine, name: Bram, facing: north}
        G: {unit: hammer_sergeant, name: Holt, facing: north}
        H: {unit: marine, name: Ames}
        I: {unit: marine, name: Wick}
        J: {unit: flamer, name: Kesh}
        K: {unit: marine, name: Joss}
      blips: {start: 2, each_round: [2, 2, 2, 3]}
      specials_budget: 9
      rules:
        both_keys_held:
          when: enemy_turn_ends
          rules_text: A round counts if a marine stands at each key as the brood's turn ends.
          if:
            - exists:
                all: marines
                if: {is_at: {letters: v, of: the_target}}
            - exists:
                all: marines
                if: {is_at: {letters: w, of: the_target}}
          do:
            - count_up: rounds_held
            - say: Both keys are held.
      goal:
        - counter_reaches: {counter: rounds_held, number: 6, label: Hold both keys at once}
      last_round: 12
      rounds: 10
