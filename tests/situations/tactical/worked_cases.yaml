tactical:
  situations:
    worked_case_2_4_5_against_4_kills_the_marine:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [2, 4, 5, 4]
      play: [assault s A]
      expect: {A: dead}

    worked_case_on_guard_he_rerolls_to_6_and_stays_on_guard:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine, guard: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [2, 4, 5, 4, 6]
      play: [assault s A]
      expect: {s: dead, A: {guard: true}}

    worked_case_the_tyrant_rolls_6_6_3_and_scores_9:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: tyrant, facing: west}
      start: {turn: brood}
      dice: [6, 6, 3, 6]
      play: [assault s A]
      expect: {A: dead, log: 9 to 6}

    worked_case_a_ranked_psion_ties_twice:
      brood: scripted
      options: [command_units]
      map: |
        Ps
      pieces:
        P: {unit: ranked_psion, facing: north, psi: 10}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 2, 5, 4, 1, 1, 6, 2]
      play: [assault s P, choose turn, assault s P, choose 3]
      expect: {P: {facing: east, psi: 7}, s: {hits: 1}, log: [5 to 5, 6 to 6]}

    worked_case_a_captain_and_two_sergeants_have_3_30:
      options: [clock, command_units]
      map: |
        ABC
      pieces:
        A: {unit: captain}
        B: {unit: sergeant}
        C: {unit: sergeant}
      expect: {clock: 210}

    worked_case_a_captain_alone_has_2_30:
      options: [clock, command_units]
      map: |
        A.
      pieces:
        A: {unit: captain}
      expect: {clock: 150}
