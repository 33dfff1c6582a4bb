hulks:
  warship:
    name: Warship
    text: A ship of the line, built to be defended.
    icon: shield_half_full
    look: {style: armoured}
    trait: >-
      A marine can open or slam a door from 8 squares away, and crush what stands in it. Klaxons add 1 threat in one round of three.
    mechanics: {redraws: 3}    # its tiles are large
    actions:
      blast_door:
        label: Work a blast door
        rules_text: Open or shut a door within {target.within} squares. One that shuts on a model attacks it with 5 dice.
        if: {the_model_is: marine}
        target: {chosen: doors, within: 8, of: the_model}
        do:
          - work_door: {door: the_target, crush_dice: 5}
    rules:
      klaxons:
        rules_text: As each enemy turn starts, a roll of 5 or more sets off the klaxons, and adds 1 threat.
        when: enemy_turn_starts
        do:
          - roll: {if_at_least: 5, then: {add_threat: 1}}
    patch:
      tiles:
        gun_deck: {count: 3}
        shell_magazine: {count: 2}
        command_bridge: {count: 1}
        barracks: {count: 2}
        boat_bay: {count: 2}
        checkpoint_room: {count: 2}
        muster_hall: {count: 1}
        twin_passage: {count: 3}
        spinal_way: {count: 3}
        barbette: {count: 3}
        redoubt_corner: {count: 2}
        # Fewer of the classic tiles.
        straight_3: {count: 3}
        straight_4: {count: 2}
        corner: {count: 2}
        t_junction: {count: 3}
        crossing: {count: 4}
        offset_crossing: {count: 0}
        room_corner: {count: 0}
        room_one_end: {count: 0}
        room_opposite: {count: 0}
        room_three_ends: {count: 0}
        room_four_ends: {count: 0}
      encounters:
        defence_laser: {count: 2}
        stun_charges: {count: 2}
        boarding_shield: {count: 2}
        armourers_bench: {count: 1}
        time_bomb: {count: 1}
        officers_locker: {count: 1}
        weapon_rack: {count: 1}
        lost_banner: {count: 1}
        # The classic encounters, in other numbers.
        bogus: {count: 4}
        boobytrap: {count: 3}
        artifact: {count: 0}
        lab: {count: 0}
        collapse: {count: 0}
        victim: {count: 1}
