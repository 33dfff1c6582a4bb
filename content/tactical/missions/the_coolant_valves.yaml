tactical:
  missions:
    the_coolant_valves:
      name: The coolant valves
      text: Down a ladder, one at a time, to two valves on the deck below.
      icon: valve
      picture: {prop: cylinders, backdrop: engines, left: lever, right: lever}
      list_place: 7
      briefing: >-
        Shut both coolant valves on the lower deck, and the reactor will do the rest. A marine who stands at
        a valve shuts it for 2 action points. Mind your footing on the ladders.
      map: |
        ##########+####
        ##########.####
        #########..^###
        ##......D...###
        ##.###~##...###
        ##.###~###D####
        ##D###~###.####
        #...##~###.####
        #...D..@......+
        #...######.####
        ##D#######.####
        ##.#######=####
        ##A######...###
        ##B.....D...###
        ##C######^..###
        ##E############
        ##F############
        ##G############
      below:
        map: |
          ###+###########
          ###.###########
          ##v..####..^###
          ##...D..D...###
          ##...####...###
          ###D######D####
          ###.######.####
          ###.######.####
          +.............+
          ###.###~##.####
          ###.###~##.####
          ###D###~##D####
          ##...##~#...###
          ##...D......###
          ##w..####^..###
          ##########.####
          ##########.####
          ##########+####
      pieces:
        A: {unit: sergeant, name: Vale, facing: north}
        B: {unit: gunner, name: Dray, facing: north}
        C: {unit: marine, name: Orrin, facing: north}
        E: {unit: flamer, name: Kesh, facing: north}
        F: {unit: duelist, name: Senn, facing: north}
        G: {unit: marine, name: Bram, facing: north}
      blips: {start: 2, each_round: [1, 1, 1, 1, 1, 2]}
      actions:
        shut_north_valve:
          label: Shut the valve
          costs: {points: 2}
          rules_text: A marine must stand at the north valve.
          if:
            is_at: v
            compare: {amount: {counter: north_valve}, at_most: 0}
          do:
            - count_up: north_valve
            - count_up: valves_shut
        shut_south_valve:
          label: Shut the valve
          costs: {points: 2}
          rules_text: A marine must stand at the south valve.
          if:
            is_at: w
            compare: {amount: {counter: south_valve}, at_most: 0}
          do:
            - count_up: south_valve
            - count_up: valves_shut
      specials_budget: 7
      goal:
        - counter_reaches: {counter: valves_shut, number: 2, label: Shut the valves}
      rounds: 9
