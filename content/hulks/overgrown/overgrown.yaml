hulks:
  overgrown:
    name: Overgrown hulk
    text: The brood has grown over the ship, and made it a nest.
    icon: sprout
    look: {style: organic}
    trait: >-
      The ship feels you linger: a round in which you lay no tile adds 1 threat, and one in which you lay three takes 1 away.
    mechanics: {redraws: 3}    # its tiles are large
    counters:
      tiles_this_round: {start: 0}
    rules:
      pressing_on:
        rules_text: The ship feels how many tiles you lay in a round.
        when: tile_laid
        do:
          - count_up: tiles_this_round
      felt:
        rules_text: As the enemy turn starts, add 1 threat if you laid none, or take 1 away if you laid three or more.
        when: enemy_turn_starts
        do:
          - if: {compare: {amount: {counter: tiles_this_round}, equals: 0}}
            then: [{say: The walls feel you standing still.}, {add_threat: 1}]
          - if: {compare: {amount: {counter: tiles_this_round}, at_least: 3}}
            then: [{say: The ship loses track of you.}, {ease_threat: 1}]
          - set: {counter: tiles_this_round, to: 0}
    patch:
      tiles:
        hatchery: {count: 2}
        maw_chamber: {count: 2}
        spore_garden: {count: 3}
        acid_pool: {count: 2}
        nerve_cluster: {count: 2}
        rib_gallery: {count: 2}
        burrow: {count: 2}
        split_vein: {count: 2}
        root_knot: {count: 3}
        swollen_fork: {count: 3}
        cyst: {count: 1}
        # Fewer of the classic tiles.
        straight_3: {count: 3}
        straight_4: {count: 0}
        corner: {count: 4}
        t_junction: {count: 3}
        crossing: {count: 4}
        offset_crossing: {count: 2}
        room_corner: {count: 0}
        room_one_end: {count: 0}
        room_opposite: {count: 0}
        room_three_ends: {count: 0}
        room_four_ends: {count: 0}
      encounters:
        ripe_sac: {count: 1}
        musk_gland: {count: 2}
        gullet: {count: 1}
        spore_cloud: {count: 1}
        sleeping_ripper: {count: 1}
        war_drums: {count: 1}
        whispers: {count: 1}
        # The classic encounters, in other numbers.
        bogus: {count: 6}
        ambush: {count: 8}
        boobytrap: {count: 0}
        barricade: {count: 0}
        sentry_gun: {count: 0}
        power_field: {count: 0}
        deck_gun: {count: 0}
        relay: {count: 0}
