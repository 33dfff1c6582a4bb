tactical:
  situations:
    a_sergeant_has_1_more_to_the_front:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: sergeant}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 4, 4]
      play: [assault s A]
      expect: {s: dead}

    a_sergeant_has_no_bonus_and_no_parry_to_the_side:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: sergeant, facing: north}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 5, 4]
      play: [assault s A]
      expect: {A: dead}

    a_sword_makes_the_enemy_reroll_its_highest_die:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: sergeant}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 2, 6, 3, 1]
      play: [assault s A]
      expect: {s: dead}

    a_parry_leaves_the_other_dice:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: sergeant}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 6, 6, 3, 1]
      play: [assault s A]
      expect: {A: dead}

    a_sword_parries_in_his_own_attack:
      map: |
        As
      pieces:
        A: {unit: sergeant}
        s: {unit: stalker, facing: west}
      dice: [3, 1, 2, 6, 1]
      play: [assault A s]
      expect: {s: dead}

    a_tie_may_be_parried_and_the_new_die_stands:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: sergeant}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 2, 4, 3, 6]
      play: [assault s A, choose reroll]
      expect: {A: dead}

    the_parry_comes_before_the_guard_reroll:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: sergeant, guard: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 2, 6, 1, 5, 6]
      play: [assault s A]
      expect: {s: dead}

    a_hammer_sergeant_has_2_more_and_a_shield_takes_a_die:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: hammer_sergeant}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [5, 5, 4]
      play: [assault s A]
      expect: {s: dead}

    hammer_and_shield_count_only_to_the_front:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: hammer_sergeant, facing: south}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 5, 4]
      play: [assault s A]
      expect: {A: dead}

    claws_roll_two_dice_with_1_more_on_the_higher:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: duelist}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 5, 5, 2, 5]
      play: [assault s A]
      expect: {s: dead}

    claws_count_only_to_the_front:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: duelist, facing: west}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 5, 4]
      play: [assault s A]
      expect: {A: dead}

    claws_on_guard_reroll_one_die:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: duelist, guard: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 6, 1, 3, 6]
      play: [assault s A]
      expect: {s: dead}

    a_saw_destroys_a_door_without_a_roll:
      map: |
        AD
      pieces:
        A: {unit: breacher}
      play: [assault A D]
      expect: {D: gone, A: {points: 3}}

    a_saw_is_otherwise_a_fist:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: breacher}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 5, 4]
      play: [assault s A]
      expect: {A: dead}

    a_psion_has_1_more_to_the_front:
      brood: scripted
      map: |
        Ps
      pieces:
        P: {unit: psion}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 4, 4]
      play: [assault s P]
      expect: {s: dead, P: {psi: 20}}

    psi_points_are_spent_after_all_rolls:
      brood: scripted
      map: |
        Ps
      pieces:
        P: {unit: psion, guard: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 6, 3, 2]
      play: [assault s P, choose reroll, choose 4]
      expect: {s: dead, P: {psi: 16}}

    psi_points_may_buy_only_a_tie:
      brood: scripted
      map: |
        Ps
      pieces:
        P: {unit: psion, psi: 3}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 6, 2]
      play: [assault s P, cannot choose 4, choose 3]
      expect: {s: {hits: 1}, P: {psi: 0}}

    the_axe_counts_only_to_the_front:
      brood: scripted
      map: |
        APs
      pieces:
        A: {unit: marine}
        P: {unit: psion, facing: north}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 5, 4]
      play: [assault s P, cannot choose 1]
      expect: {P: dead}

    a_tie_with_a_6_is_parried_without_asking:
      map: |
        As
      pieces:
        A: {unit: sergeant}
        s: {unit: stalker, facing: west}
      dice: [5, 6, 1, 1, 2]
      play: [assault A s]
      expect: {s: dead}

    a_tie_that_a_parry_could_not_win_is_not_asked_about:
      map: |
        As
      pieces:
        A: {unit: sergeant}
        s: {unit: stalker, facing: west}
      dice: [3, 4, 4, 1]
      play: [assault A s, cannot choose reroll]
      expect: {A: {hits: 1}, s: {hits: 1}}

    claws_on_guard_reroll_the_lower_die_of_a_tie_without_asking:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: duelist, guard: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [5, 1, 1, 4, 2, 6]
      play: [assault s A]
      expect: {s: dead}
