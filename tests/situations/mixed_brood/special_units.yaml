tactical:
  situations:
    a_skitter_has_7_points_and_leaps:
      options: [mixed_brood]
      brood: scripted
      map: |
        A#x.s
      pieces:
        A: {unit: marine}
        s: {unit: skitter, facing: west}
      start: {turn: brood}
      play: [leap s]
      expect: {s: {at: x, points: 5}}

    a_skitter_falls_to_a_5:
      options: [mixed_brood]
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: skitter, facing: west}
      dice: [5, 1]
      play: [shoot A s]
      expect: {s: dead}

    a_skitter_rolls_one_die:
      options: [mixed_brood]
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: skitter, facing: west}
      start: {turn: brood}
      dice: [3, 4]
      play: [assault s A]
      expect: {s: dead}

    a_thrall_gunner_shoots_a_marine_in_its_arc:
      options: [mixed_brood]
      brood: scripted
      map: |
        BA.s
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: thrall_gunner, facing: west}
      start: {turn: brood}
      dice: [5, 6]
      play: [cannot shoot s B, shoot s A, shoot s A]
      expect: {A: dead, s: {points: 1}}

    a_thrall_cannot_shoot_behind_itself_or_at_a_friend:
      options: [mixed_brood]
      brood: scripted
      map: |
        A.st
      pieces:
        A: {unit: marine}
        s: {unit: thrall_gunner, facing: east}
        t: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [cannot shoot s A, cannot shoot s t]
      expect: {marines: 1}

    a_thrall_has_no_free_shot_and_no_overwatch:
      options: [mixed_brood]
      brood: scripted
      map: |
        A.xs
      pieces:
        A: {unit: marine}
        s: {unit: thrall_gunner, facing: west}
      start: {turn: brood}
      dice: [1]
      play: [step s x, shoot s A, cannot overwatch s]
      expect: {s: {points: 2}}

    a_thralls_shot_is_an_action_that_overwatch_answers:
      options: [mixed_brood]
      brood: scripted
      map: |
        A.s
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: thrall_gunner, facing: west}
      start: {turn: brood}
      dice: [1, 5, 1]
      play: [shoot s A]
      expect: {s: dead}

    a_thrall_breaker_rolls_two_dice_at_close_range:
      options: [mixed_brood]
      brood: scripted
      map: |
        BA..xs
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: thrall_breaker, facing: west}
      start: {turn: brood}
      dice: [1, 6]
      play: [cannot shoot s A, step s x, shoot s A]
      expect: {A: dead}

    a_thrall_lancer_kills_on_a_5_at_any_range:
      options: [mixed_brood]
      brood: scripted
      map: |
        BA..............s
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: thrall_lancer, facing: west}
      start: {turn: brood}
      dice: [5]
      play: [shoot s A]
      expect: {A: dead, s: {points: 1}}

    a_ripper_takes_two_wounds:
      options: [mixed_brood]
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: ripper, facing: west}
      dice: [6, 6]
      play: [shoot A s]
      expect: {s: {hits: 1}}

    a_ripper_rolls_four_dice_and_an_assault_only_wounds_it:
      options: [mixed_brood]
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: ripper, facing: west}
      start: {turn: brood}
      dice: [1, 1, 2, 3, 4]
      play: [assault s A]
      expect: {s: {hits: 1}}

    flame_only_wounds_a_ripper:
      options: [mixed_brood]
      map: |
        F.s
      sections: |
        112
      pieces:
        F: {unit: flamer}
        s: {unit: ripper, facing: west}
      dice: [6]
      play: [shoot F s]
      expect: {s: {hits: 1}}

    a_storm_destroys_a_ripper_outright:
      options: [mixed_brood]
      map: |
        P.s
      pieces:
        P: {unit: psion}
        s: {unit: ripper, facing: west}
      dice: [2]
      play: [use P P storm, choose s]
      expect: {s: dead}

    a_scorcher_burns_a_section_friend_and_foe:
      options: [mixed_brood]
      brood: scripted
      map: |
        tAB..s
      sections: |
        111222
      pieces:
        t: {unit: stalker, facing: west}
        A: {unit: marine}
        B: {unit: marine}
        s: {unit: scorcher, facing: west}
      start: {turn: brood}
      dice: [3, 4, 5]
      play: [shoot s B]
      expect: {t: dead, A: {hits: 1}, B: dead, flames: [t, A, B]}

    an_adept_strikes_once_a_turn_without_sight:
      options: [mixed_brood]
      brood: scripted
      map: |
        BA#....s
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: adept, facing: west}
      start: {turn: brood}
      dice: [5]
      play: [cannot shoot s B, shoot s A with mind_1, cannot shoot s A with mind_1]
      expect: {A: {hits: 1}}

    an_adept_has_a_hand_flamer:
      options: [mixed_brood]
      brood: scripted
      map: |
        AB.s
      sections: |
        1122
      pieces:
        A: {unit: marine}
        B: {unit: marine}
        s: {unit: adept, facing: west}
      start: {turn: brood}
      dice: [5, 6]
      play: [shoot s B with hand_flamer]
      expect: {A: {hits: 1}, B: dead}

    an_adept_seer_strikes_with_two_dice_and_has_a_breaker:
      options: [mixed_brood]
      brood: scripted
      map: |
        BA.s
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: adept_seer, facing: west}
      start: {turn: brood}
      dice: [5, 5, 1, 6]
      play: [shoot s B with mind_2, shoot s A with breaker]
      expect: {B: {hits: 1}, A: dead}

    an_adept_master_strikes_with_three_dice_and_has_a_pistol:
      options: [mixed_brood]
      brood: scripted
      map: |
        BA.s
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: adept_master, facing: west}
      start: {turn: brood}
      dice: [1, 1, 6, 5]
      play: [shoot s B with mind_3, shoot s A with pistol]
      expect: {B: dead, A: {hits: 1}}

    an_oracle_strikes_with_four_dice_in_each_turn:
      options: [mixed_brood]
      brood: scripted
      map: |
        BA#s
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: oracle, facing: west}
      start: {turn: brood}
      dice: [1, 2, 3, 4, 3, 1, 2, 3, 6]
      play: [shoot s A, end, end, shoot s A]
      expect: {A: dead}

    an_oracle_has_two_wounds_and_no_storm_touches_it:
      options: [mixed_brood]
      map: |
        P.s
      pieces:
        P: {unit: psion}
        s: {unit: oracle, facing: west}
      dice: [6, 1]
      play: [cannot use P P storm, shoot P s]
      expect: {s: {hits: 1}}
