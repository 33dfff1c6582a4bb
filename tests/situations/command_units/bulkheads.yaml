tactical:
  situations:
    a_bulkhead_never_opens_and_ends_sight:
      options: [command_units]
      brood: scripted
      map: |
        A=s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      play: [cannot open A =, cannot step A =, end, cannot open s =]
      expect: {A: {sees: ['=']}}

    without_the_module_a_bulkhead_is_a_door:
      map: |
        A=
      pieces:
        A: {unit: marine}
      play: [open A =]
      expect: {bulkheads: [], doors: []}

    a_saw_cuts_a_bulkhead_for_2:
      options: [command_units]
      map: |
        A=
      pieces:
        A: {unit: breacher}
      play: [assault A =]
      expect: {bulkheads: [], A: {points: 2}}

    a_fist_needs_a_6_against_a_bulkhead:
      options: [command_units]
      map: |
        A=
      pieces:
        A: {unit: marine}
      dice: [5, 6]
      play: [assault A =, assault A =]
      expect: {bulkheads: [], A: {points: 2}}

    bonuses_count_against_a_bulkhead:
      options: [command_units]
      map: |
        A=
      pieces:
        A: {unit: captain}
      dice: [3, 4]
      play: [assault A =, assault A =]
      expect: {bulkheads: []}

    declared_psi_points_count_against_a_bulkhead:
      options: [command_units]
      map: |
        P=
      pieces:
        P: {unit: psion, psi: 10}
      dice: [2]
      play: [assault P =, choose 3]
      expect: {bulkheads: [], P: {psi: 7}}

    a_stalker_breaks_a_bulkhead_on_any_6:
      options: [command_units]
      brood: scripted
      map: |
        A#=s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [5, 5, 5, 1, 1, 6]
      play: [assault s =, assault s =]
      expect: {bulkheads: []}

    shots_do_nothing_to_a_bulkhead:
      options: [command_units]
      map: |
        A.=
        G..
      sections: |
        112
        111
      pieces:
        A: {unit: captain}
        G: {unit: gunner}
      play:
        - cannot shoot G =
        - cannot shoot A = with twin_rifle
        - cannot shoot A = with piercing_grenade
        - shoot A = with plasma_grenade
      expect: {bulkheads: ['=']}
