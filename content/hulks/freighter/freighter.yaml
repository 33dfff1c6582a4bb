hulks:
  freighter:
    name: Freighter
    text: A bulk carrier of great holds and stacked cargo.
    icon: ferry
    look: {style: cargo}
    trait: >-
      Cargo stacks stop claws but not bullets, and you can carry one to wall off a flank. Echoes add 1 threat in half of all rounds.
    mechanics: {redraws: 3}    # its tiles are large
    rules:
      echoes:
        rules_text: Sound carries in the holds. As each enemy turn starts, a roll of 4 or more adds 1 threat.
        when: enemy_turn_starts
        do:
          - roll: {if_at_least: 4, then: {add_threat: 1}}
    patch:
      tiles:
        main_hold: {count: 3}
        engine_room: {count: 2}
        fuel_bunker: {count: 2}
        cold_store: {count: 2}
        loading_dock: {count: 2}
        cargo_lane: {count: 2}
        haulway: {count: 2}
        haulway_bend: {count: 2}
        transfer_floor: {count: 3}
        crane_well: {count: 2}
        side_bay: {count: 2}
        # Fewer of the classic tiles.
        straight_3: {count: 3}
        straight_4: {count: 1}
        corner: {count: 3}
        t_junction: {count: 3}
        crossing: {count: 4}
        offset_crossing: {count: 0}
        room_corner: {count: 0}
        room_one_end: {count: 0}
        room_opposite: {count: 0}
        room_three_ends: {count: 0}
        room_four_ends: {count: 0}
      encounters:
        loose_cargo: {count: 2}
        lifting_frame: {count: 2}
        bonded_store: {count: 2}
        cargo_winch: {count: 1}
        trader: {count: 1}
        vault_key: {count: 1}
        vault: {count: 1}
        great_fan: {count: 1}
        decoy: {count: 1}
        # The classic encounters, in other numbers.
        bogus: {count: 4}
        barricade: {count: 0}
        chapel: {count: 0}
        lab: {count: 0}
        deck_gun: {count: 0}
        chirurgeon: {count: 0}
        sentry_gun: {count: 0}
