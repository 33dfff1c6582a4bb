tactical:
  situations:
    the_first_sergeant_becomes_the_captain_and_the_others_change_too:
      options: [command_units]
      map: |
        ABPG
      pieces:
        A: {unit: sergeant}
        B: {unit: sergeant}
        P: {unit: psion}
        G: {unit: gunner}
      expect: {A: {unit: captain}, B: {unit: sergeant}, P: {unit: ranked_psion}, G: {unit: early_gunner}}

    a_mission_that_has_a_captain_keeps_its_sergeant:
      options: [command_units]
      map: |
        AB
      pieces:
        A: {unit: sergeant}
        B: {unit: captain}
      expect: {A: {unit: sergeant}}

    a_captain_adds_2_command_points_and_no_second_draw:
      options: [command_units]
      map: |
        A.
      pieces:
        A: {unit: captain}
      start: {turn: command}
      dice: [1]
      play: [cannot choose redraw]
      expect: {command: 3}

    a_dead_captain_adds_none:
      options: [command_units]
      brood: scripted
      map: |
        BAs
      pieces:
        B: {unit: marine}
        A: {unit: captain, facing: north}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [6, 1, 1, 1, 3]
      play: [assault s A, end, turn B north]
      expect: {command: 3}

    a_captain_has_2_more_from_behind:
      options: [command_units]
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: captain, facing: west}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 5, 3]
      play: [assault s A]
      expect: {A: {facing: east}, log: 5 to 5}

    a_captain_has_2_more_and_a_parry_to_the_front:
      options: [command_units]
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: captain}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 6, 2, 3]
      play: [assault s A, choose 6]
      expect: {s: dead}

    a_piercing_grenade_rolls_one_die_and_destroys_on_a_4:
      options: [command_units]
      map: |
        A.s
      pieces:
        A: {unit: captain}
        s: {unit: stalker, facing: west}
      dice: [3, 4]
      play: [shoot A s with piercing_grenade, shoot A s with piercing_grenade]
      expect: {s: dead, A: {points: 2, shots: [8, 10]}}

    a_piercing_grenade_destroys_a_door:
      options: [command_units]
      map: |
        A.D
      pieces:
        A: {unit: captain}
      dice: [4]
      play: [shoot A D with piercing_grenade]
      expect: {D: gone}

    the_launcher_is_never_sustained_and_ends_the_rifles_run:
      options: [command_units]
      map: |
        A.s
      pieces:
        A: {unit: captain}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 3, 3, 5, 1]
      play:
        - shoot A s with twin_rifle
        - shoot A s with piercing_grenade
        - shoot A s with piercing_grenade
        - shoot A s with twin_rifle
      expect: {s: {hits: 1}}

    the_launcher_has_range_8_and_a_free_shot:
      options: [command_units]
      map: |
        Ax.......s
      pieces:
        A: {unit: captain}
        s: {unit: stalker, facing: west}
      dice: [4]
      play:
        - cannot shoot A s with piercing_grenade
        - cannot shoot A s with plasma_grenade
        - step A x
        - shoot A s with piercing_grenade
      expect: {s: dead, A: {points: 3}}

    a_captain_on_overwatch_fires_only_his_rifle:
      options: [command_units]
      brood: scripted
      map: |
        A.xs
      pieces:
        A: {unit: captain, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [4, 5]
      play: [step s x]
      expect: {s: {at: x}, A: {shots: [10, 10]}}

    the_grenades_run_out:
      options: [command_units]
      map: |
        A.s
      pieces:
        A: {unit: captain, shots: 0}
        s: {unit: stalker, facing: west}
      play: [cannot shoot A s with piercing_grenade]
      expect: {s: {hits: 1}}

    plasma_rolls_for_each_piece_and_door_in_the_section:
      options: [command_units]
      map: |
        A.xstDb
      sections: |
        1122222
      pieces:
        A: {unit: captain}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
        b: {blip: 1}
      dice: [4, 5, 5, 5]
      play: [shoot A x with plasma_grenade]
      expect: {s: {hits: 1}, t: dead, D: gone, b: gone, plasma: [x]}

    plasma_destroys_a_marine_only_on_a_6:
      options: [command_units]
      map: |
        A.xBC
      sections: |
        11222
      pieces:
        A: {unit: captain}
        B: {unit: marine}
        C: {unit: marine}
      dice: [5, 6]
      play: [shoot A x with plasma_grenade]
      expect: {B: {hits: 1}, C: dead}

    a_plasma_marker_blocks_sight:
      options: [command_units]
      map: |
        Awxs
      sections: |
        1123
      pieces:
        A: {unit: captain}
        s: {unit: stalker, facing: west}
      play: [shoot A x with plasma_grenade]
      expect: {A: {sees: [w, x]}}

    each_plasma_marker_rolls_against_what_steps_on_it:
      options: [command_units]
      brood: scripted
      map: |
        A.xys
      sections: |
        11223
      pieces:
        A: {unit: captain}
        s: {unit: stalker, facing: west}
      dice: [4, 5]
      play: [shoot A x with plasma_grenade, shoot A x with plasma_grenade, end, step s y, step s x]
      expect: {s: dead}

    plasma_rolls_against_a_marine_who_steps_on_it:
      options: [command_units]
      map: |
        Ax
      sections: |
        12
      pieces:
        A: {unit: captain}
      dice: [5]
      play: [shoot A x with plasma_grenade, step A x]
      expect: {A: {at: x}}

    the_status_phase_removes_plasma:
      options: [command_units]
      map: |
        A.x
      sections: |
        112
      pieces:
        A: {unit: captain}
      play: [shoot A x with plasma_grenade, end]
      expect: {plasma: []}

    a_captain_who_has_left_by_an_exit_still_adds_his_2:
      options: [command_units]
      map: |
        AC>
      pieces:
        A: {unit: marine}
        C: {unit: captain}
      dice: [3]
      play: [step C >, leave C, end, turn A north]
      expect: {command: 5}
