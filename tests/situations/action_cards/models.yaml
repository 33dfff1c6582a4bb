tactical:
  units:
    leaper: {extends: stalker, name: Leaper, traits: leaps}
    plated: {extends: stalker, name: Plated, save: 4}
    shelled: {extends: stalker, name: Shelled, defense: 7}
  options:
    brittle_shells:
      name: Brittle shells
      modifiers:
        worse: {value: save, applies_to: enemies, add: 1}
  missions:
    trickle:
      name: Trickle
      map: |
        A..+
      pieces:
        A: {unit: marine}
      blips: {each_round: 1}
      goal: {hold_out: 40}

  situations:
    a_leap_is_two_squares_ahead_for_2_and_once_a_turn:
      options: [action_cards]
      brood: scripted
      map: |
        A#..x.s
      pieces:
        A: {unit: marine}
        s: {unit: leaper, facing: west}
      start: {turn: brood}
      play: [leap s, cannot leap s]
      expect: {s: {at: x, points: 4}}

    it_may_leap_again_in_the_next_turn:
      options: [action_cards]
      brood: scripted
      map: |
        A#x...s
      pieces:
        A: {unit: marine}
        s: {unit: leaper, facing: west}
      start: {turn: brood}
      dice: [3]
      play: [leap s, end, end, leap s]
      expect: {s: {at: x}}

    overwatch_fires_only_at_the_landing:
      options: [action_cards]
      brood: scripted
      map: |
        A.x.s
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: leaper, facing: west}
      start: {turn: brood}
      dice: [1, 2]
      play: [leap s]
      expect: {s: {at: x}}

    a_leap_passes_no_piece:
      options: [action_cards]
      brood: scripted
      map: |
        A#.ts
      pieces:
        A: {unit: marine}
        t: {unit: stalker, facing: west}
        s: {unit: leaper, facing: west}
      start: {turn: brood}
      play: [cannot leap s]
      expect: {s: {at: s}}

    a_plain_stalker_cannot_leap:
      options: [action_cards]
      brood: scripted
      map: |
        A#..s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [cannot leap s]
      expect: {s: {at: s}}

    a_turret_is_set_down_in_a_front_square_facing_any_way:
      options: [action_cards]
      map: |
        .A.
        .yx
      pieces:
        A: {unit: marine}
        o: {object: turret_kit, held_by: A}
      play: [cannot set_down A y north, set_down A x west]
      expect: {o: {unit: turret, facing: west, overwatch: true}, A: {points: 3}}

    a_turret_is_lifted_from_a_front_square:
      options: [action_cards]
      map: |
        A.
        .T
      pieces:
        A: {unit: marine}
        T: {unit: turret}
      play: [lift A T]
      expect: {T: {held_by: A}, A: {points: 3}}

    a_turret_has_no_points_and_takes_no_command_points:
      options: [action_cards]
      map: |
        A#Txs
      pieces:
        A: {unit: marine}
        T: {unit: turret}
        s: {unit: stalker, facing: west}
      start: {command: 6}
      play: [cannot shoot T s, cannot turn T north, cannot step T x]
      expect: {command: 6}

    a_turret_kills_on_a_6_and_is_never_sustained:
      options: [action_cards]
      brood: scripted
      map: |
        A#T.zyxs
      pieces:
        A: {unit: marine}
        T: {unit: turret}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [5, 5, 6]
      play: [step s x, step s y, step s z]
      expect: {s: dead}

    a_turret_jams_on_a_1_and_the_status_phase_leaves_it_so:
      options: [action_cards]
      brood: scripted
      map: |
        A#T.yxs
      pieces:
        A: {unit: marine}
        T: {unit: turret}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1]
      play: [step s x, step s y, end]
      expect: {T: {jammed: true, overwatch: false}}

    the_status_phase_leaves_a_turret_on_overwatch:
      options: [action_cards]
      map: |
        A#T.
      pieces:
        A: {unit: marine}
        T: {unit: turret}
      play: [end]
      expect: {T: {overwatch: true}}

    a_friend_clears_and_resets_a_turret_with_his_own_points:
      options: [action_cards]
      map: |
        AT
      pieces:
        A: {unit: marine}
        T: {unit: turret, jammed: true, overwatch: false}
      play: [cannot reset A T, unjam A T, reset A T]
      expect: {T: {jammed: false, overwatch: true}, A: {points: 1}}

    a_turret_behind_him_is_out_of_reach:
      options: [action_cards]
      map: |
        TA
      pieces:
        T: {unit: turret, jammed: true}
        A: {unit: marine}
      play: [cannot unjam A T, cannot lift A T]
      expect: {T: {jammed: true}}

    what_only_a_turret_sees_allows_no_action:
      options: [action_cards]
      brood: scripted
      map: |
        A#T.xs
      pieces:
        A: {unit: marine}
        T: {unit: turret}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      dice: [2]
      play: [step s x, cannot turn A north]
      expect: {command: 1}

    a_turret_sees_a_blip:
      options: [action_cards]
      map: |
        Ax
        #.
        #b
      pieces:
        A: {unit: marine}
        b: {blip: 1}
        o: {object: turret_kit, held_by: A}
      dice: [2]
      play: [set_down A x south]
      expect: {blips: 0, enemies: 1}

    a_shot_needs_a_6_against_a_turret_and_ends_its_overwatch:
      options: [action_cards]
      brood: scripted
      map: |
        A#T.s
      pieces:
        A: {unit: marine}
        T: {unit: turret}
        s: {unit: thrall_lancer, facing: west, points: 12}
      start: {turn: brood}
      dice: [5]
      play: [shoot s T]
      expect: {T: {overwatch: false}}

    a_6_destroys_a_turret:
      options: [action_cards]
      brood: scripted
      map: |
        A#T.s
      pieces:
        A: {unit: marine}
        T: {unit: turret}
        s: {unit: thrall_lancer, facing: west, points: 12}
      start: {turn: brood}
      dice: [6]
      play: [shoot s T]
      expect: {T: dead}

    flame_that_a_turret_survives_ends_its_overwatch:
      options: [action_cards]
      map: |
        F.T
      sections: |
        112
      pieces:
        F: {unit: flamer}
        T: {unit: turret}
      dice: [5]
      play: [shoot F T]
      expect: {T: {overwatch: false}}

    any_assault_destroys_a_turret:
      options: [action_cards]
      brood: scripted
      map: |
        A#Ts
      pieces:
        A: {unit: marine}
        T: {unit: turret}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [assault s T]
      expect: {T: dead}

    a_cannon_needs_a_6_against_a_defense_of_7:
      options: [action_cards]
      map: |
        G.s
        ..t
      pieces:
        G: {unit: gunner}
        s: {unit: shelled, facing: west}
        t: {unit: shelled, facing: west}
      dice: [5, 5, 1, 1, 1, 6]
      play: [shoot G s, shoot G t]
      expect: {s: {hits: 1}, t: dead}

    a_rifle_reaches_a_defense_of_7_only_when_sustained:
      options: [action_cards]
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: shelled, facing: west}
      dice: [6, 6, 6, 1]
      play: [shoot A s, shoot A s]
      expect: {s: dead}

    a_save_ignores_a_wound:
      options: [action_cards]
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: plated, facing: west}
      dice: [6, 1, 1, 1, 4, 6, 1, 1, 1, 3]
      play: [assault A s, assault A s]
      expect: {s: dead}

    a_save_ignores_being_destroyed:
      options: [action_cards]
      map: |
        P.s
      pieces:
        P: {unit: psion}
        s: {unit: plated, facing: west}
      dice: [6, 4]
      play: [use P P storm, choose s]
      expect: {s: {hits: 1}}

    the_elder_tyrant_has_two_wounds_and_a_shot_deals_one:
      options: [action_cards]
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: elder_tyrant, facing: west}
      dice: [6, 6, 6, 1]
      play: [shoot A s, shoot A s]
      expect: {s: dead}

    the_elder_tyrant_rolls_four_dice_and_adds_3:
      options: [action_cards]
      brood: scripted
      map: |
        BAs
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: elder_tyrant, facing: west}
      start: {turn: brood}
      dice: [1, 1, 1, 4, 6]
      play: [assault s A]
      expect: {A: dead, s: {points: 5}}

    losing_an_assault_is_one_wound:
      options: [action_cards]
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: elder_tyrant, facing: west}
      start: {turn: brood}
      dice: [1, 1, 1, 2, 6]
      play: [assault s A]
      expect: {s: {hits: 1}}

    clearing_a_turrets_jam_keeps_his_own_overwatch:
      options: [action_cards]
      map: |
        AT
      pieces:
        A: {unit: marine, overwatch: true}
        T: {unit: turret, jammed: true, overwatch: false}
      play: [unjam A T]
      expect: {T: {jammed: false}, A: {overwatch: true}}

    a_worse_save_gives_none_to_a_model_that_has_none:
      options: [action_cards, brittle_shells]
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [6, 1]
      play: [shoot A s]
      expect: {s: dead}
