hulks:
  hospital:
    name: Hospital ship
    text: Wards and theatres, sealed when the fever came.
    icon: hospital_box
    look: {style: clinical}
    trait: >-
      Every room has an aid post: an action there heals a hit, but its bell adds 1 threat. In one round of three, one rings by itself.
    mechanics: {redraws: 3}    # its tiles are large
    actions:
      aid_post:
        label: Use the aid post
        rules_text: In a room, he heals {heal.hits} hit. Add {add_threat.blips} threat.
        if: [{the_model_is: marine}, {section_is: room}]
        do:
          - heal: {hits: 1}
          - add_threat: 1
    rules:
      call_bells:
        rules_text: As each enemy turn starts, a roll of 5 or more rings a bell in an empty ward, and adds 1 threat.
        when: enemy_turn_starts
        do:
          - roll: {if_at_least: 5, then: {add_threat: 1}}
    patch:
      tiles:
        long_ward: {count: 3}
        operating_theatre: {count: 2}
        pathology_lab: {count: 2}
        morgue: {count: 2}
        quarantine_lock: {count: 2}
        atrium: {count: 1}
        reception: {count: 1}
        trolley_way: {count: 3}
        nurses_station: {count: 3}
        ward_crossing: {count: 3}
        isolation_loop: {count: 2}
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
        fever_ward: {count: 2}
        ether_tanks: {count: 2}
        orderlys_cabinet: {count: 2}
        mending_tank: {count: 1}
        stasis_pod: {count: 2}
        stimulants: {count: 2}
        teleporter: {count: 2}
        # The classic encounters, in other numbers.
        bogus: {count: 2}
        ambush: {count: 12}
        infested: {count: 4}
        survivor: {count: 0}
        boobytrap: {count: 0}
        artifact: {count: 0}
        deck_gun: {count: 0}
        fuel_dump: {count: 0}
        sentry_gun: {count: 0}
        victim: {count: 3}
