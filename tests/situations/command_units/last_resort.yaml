tactical:
  situations:
    the_last_resort_kills_all_in_the_section_and_burns_it:
      options: [command_units]
      map: |
        CBA.tb#
        ######s
      sections: |
        122222#
        ######3
      pieces:
        A: {unit: flamer, shots: 1, points: 1, facing: west}
        B: {unit: marine, facing: west}
        C: {unit: marine, facing: west}
        t: {unit: tyrant, hits: 3}
        b: {blip: 2}
        s: {unit: stalker}
      play: [use A A last_resort]
      expect:
        A: dead
        B: dead
        t: dead
        C: {hits: 1}
        enemy_units: [stalker]
        kills: 3
        flames: ['1,0', '2,0', '3,0', '4,0', '5,0']

    the_last_resort_destroys_each_door_and_what_is_behind_it_and_a_bulkhead_on_5:
      options: [command_units]
      map: |
        B#=ADs=
      sections: |
        1#22222
      pieces:
        A: {unit: flamer}
        B: {unit: marine}
        s: {unit: stalker}
      dice: [4, 5]
      play: [use A A last_resort]
      expect: {s: dead, doors: ['2,0'], bulkheads: ['2,0']}

    the_last_resort_takes_a_flamer_a_shot_and_a_point:
      options: [command_units]
      map: |
        ABC
      pieces:
        A: {unit: flamer, shots: 0}
        B: {unit: flamer, points: 0}
        C: {unit: marine}
      play: [cannot use A A last_resort, cannot use B B last_resort, cannot use C C last_resort]
      expect: {flames: []}

    there_is_no_last_resort_without_the_module:
      map: |
        A.
      pieces:
        A: {unit: flamer}
      play: [cannot use A A last_resort]
      expect: {flames: []}

    a_command_point_buys_the_last_resort_in_the_broods_turn:
      options: [command_units]
      brood: scripted
      map: |
        B#A.s
      sections: |
        1#222
      pieces:
        A: {unit: flamer}
        B: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      play: ['step s 3,0', use A A last_resort]
      expect: {A: dead, s: dead, command: 0}

    the_last_marine_can_burn_the_nest_with_himself:
      mission: burn_the_nest
      options: [command_units]
      map: |
        Ax
      pieces:
        A: {unit: flamer}
      play: [use A A last_resort]
      expect: {outcome: victory}
