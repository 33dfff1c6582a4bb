tactical:
  situations:
    a_marine_climbs_down_for_2_with_no_roll_once_he_is_on_it:
      map: |
        A^
      below:
        map: |
          x^
      pieces:
        A: {unit: marine}
      dice: [2]
      play: [step A ^, climb A]
      expect: {A: {points: 1, at: '8,0'}}

    a_marine_who_steps_on_the_upper_end_falls_on_a_1:
      map: |
        A^
      below:
        map: |
          .^
      pieces:
        A: {unit: marine}
      dice: [1]
      play: [step A ^]
      expect: {A: {at: '8,0', points: 0, facing: east}}

    a_marine_who_climbs_up_rolls_too:
      map: |
        .^
      below:
        map: |
          A^
      pieces:
        A: {unit: marine}
      dice: [2]
      play:
        - step A 8,0
        - climb A
      expect: {A: {at: '1,0', points: 1}}

    he_falls_back_if_that_is_a_1:
      map: |
        .^
      below:
        map: |
          A^
      pieces:
        A: {unit: marine}
      dice: [1]
      play:
        - step A 8,0
        - climb A
      expect: {A: {at: '8,0', points: 0}}

    a_fall_destroys_a_stalker_beneath:
      brood: scripted
      map: |
        A^
      below:
        map: |
          s^
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
      start: {turn: brood}
      dice: [3, 1]
      play:
        - step s 8,0
        - end
        - step A ^
      expect: {s: dead, A: {at: '8,0'}}

    a_fall_destroys_a_marine_beneath:
      map: |
        A^
      below:
        map: |
          B^
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      dice: [1]
      play:
        - step B 8,0
        - step A ^
      expect: {B: dead, A: {at: '8,0'}}

    a_stalker_climbs_for_1_and_never_falls:
      brood: scripted
      map: |
        A#.^
      below:
        map: |
          ##s^
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
      start: {turn: brood}
      play:
        - step s 12,0
        - climb s
      expect: {s: {at: '3,0', points: 4}}

    a_blip_climbs_for_1:
      brood: scripted
      map: |
        A#.^
      below:
        map: |
          ##b^
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood}
      play:
        - step b 12,0
        - climb b
      expect: {b: {at: '3,0', points: 4}}

    each_end_is_to_the_others_front:
      brood: scripted
      map: |
        A^
      below:
        map: |
          s^
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
      dice: [2, 1, 1, 1, 6]
      play:
        - step A ^
        - end
        - step s 8,0
        - cannot climb s
        - assault s A
      expect: {s: dead}

    overwatch_fires_down_a_ladder:
      brood: scripted
      map: |
        A^
      below:
        map: |
          s^
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
      dice: [2, 6, 1]
      play:
        - step A ^
        - overwatch A
        - end
        - step s 8,0
      expect: {s: dead}

    nobody_falls_into_a_barrier:
      map: |
        P^
      below:
        map: |
          .^
      pieces:
        P: {unit: psion}
      play:
        - use P P barrier
        - choose 8,0
        - step P ^
      expect: {P: {at: '1,0', points: 3}}

    a_turret_is_set_down_and_lifted_at_the_other_end:
      map: |
        A^
      below:
        map: |
          .^
      pieces:
        A: {unit: marine}
        o: {object: turret_kit, held_by: A}
      dice: [2]
      play:
        - step A ^
        - set_down A 8,0 west
        - lift A o
      expect: {o: {held_by: A}, A: {points: 1}}
