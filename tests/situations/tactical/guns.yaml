tactical:
  situations:
    a_rifle_rolls_two_dice_and_kills_on_a_6:
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 6]
      play: [shoot A s]
      expect: {s: dead, A: {points: 3, kills: 1}, kills: 1}

    a_first_rifle_shot_misses_on_a_5:
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [5, 4]
      play: [shoot A s]
      expect: {s: {hits: 1}}

    a_sustained_rifle_shot_kills_on_a_5:
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 5, 1]
      play: [shoot A s, shoot A s]
      expect: {s: dead}

    sustained_fire_does_not_add_up:
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 1, 2, 4, 3, 4, 3]
      play: [shoot A s, shoot A s, shoot A s, shoot A s]
      expect: {s: {hits: 1}}

    a_new_target_ends_sustained_fire:
      map: |
        A.s
        ..t
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
      dice: [1, 2, 5, 1, 5, 1]
      play: [shoot A s, shoot A t, shoot A s]
      expect: {enemies: 2}

    a_step_ends_sustained_fire:
      map: |
        Ax.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 5, 1]
      play: [shoot A s, step A x, shoot A s]
      expect: {s: {hits: 1}}

    a_turn_ends_sustained_fire:
      map: |
        A.
        .s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 5, 1]
      play: [shoot A s, turn A south, shoot A s]
      expect: {s: {hits: 1}}

    any_other_action_ends_sustained_fire:
      map: |
        A.s
        .D.
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 5, 1]
      play: [shoot A s, open A D, shoot A s]
      expect: {s: {hits: 1}}

    another_marines_action_does_not_end_it:
      map: |
        A.s
        Bx.
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        B: {unit: marine, points: 0}
      start: {command: 1}
      dice: [1, 2, 5, 1]
      play: [shoot A s, step B x, shoot A s]
      expect: {s: dead}

    sustained_fire_does_not_outlast_the_round:
      brood: scripted
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 3, 5, 1]
      play: [shoot A s, end, end, shoot A s]
      expect: {s: {hits: 1}}

    a_step_has_one_free_shot_and_the_next_is_sustained:
      map: |
        Ax.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 5, 1]
      play: [step A x, shoot A s, shoot A s]
      expect: {s: dead, A: {points: 2}}

    a_turn_has_a_free_shot:
      map: |
        A.s
      pieces:
        A: {unit: marine, facing: north, points: 1}
        s: {unit: stalker, facing: west}
      dice: [6, 1]
      play: [turn A east, shoot A s]
      expect: {s: dead}

    a_door_gives_no_free_shot:
      map: |
        AD.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1, 2]
      play: [open A D, shoot A s]
      expect: {A: {points: 2}}

    the_free_shot_is_gone_once_another_acts:
      map: |
        Ax.s
        By..
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        B: {unit: marine}
      play: [step A x, step B y, cannot shoot A s]
      expect: {s: {hits: 1}}

    a_double_does_not_jam_outside_overwatch:
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [3, 3]
      play: [shoot A s]
      expect: {A: {jammed: false}}

    a_door_falls_to_a_rifle_as_a_stalker_does:
      map: |
        A.D
      pieces:
        A: {unit: marine}
      dice: [5, 1, 5, 1]
      play: [shoot A D, shoot A D]
      expect: {D: gone}

    a_friend_or_an_open_door_is_no_target:
      map: |
        AB
        .x
      pieces:
        A: {unit: marine}
        B: {unit: marine}
        x: {door: open}
      play: [cannot shoot A B, cannot shoot A x]
      expect: {marines: 2}

    a_cannon_rolls_three_dice_and_kills_on_a_5:
      map: |
        G.s
      pieces:
        G: {unit: gunner}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 5]
      play: [shoot G s]
      expect: {s: dead, G: {shots: 9}}

    a_sustained_cannon_kills_on_a_4:
      map: |
        G.s
      pieces:
        G: {unit: gunner}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 4, 3, 2, 1, 1, 2, 4]
      play: [shoot G s, shoot G s, shoot G s]
      expect: {s: dead, G: {shots: 7}}

    a_door_falls_to_a_cannon_as_a_stalker_does:
      map: |
        G.D
      pieces:
        G: {unit: gunner}
      dice: [1, 2, 5]
      play: [shoot G D]
      expect: {D: gone}

    a_cannon_has_a_free_shot:
      map: |
        Gx.s
      pieces:
        G: {unit: gunner}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 3]
      play: [step G x, shoot G s]
      expect: {G: {points: 3, shots: 9}}

    a_cannon_never_jams:
      brood: scripted
      map: |
        G.xs
      pieces:
        G: {unit: gunner, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [2, 2, 2]
      play: [step s x]
      expect: {G: {jammed: false, overwatch: true, shots: 9}}

    an_empty_cannon_reloads_for_4:
      map: |
        G.s
      pieces:
        G: {unit: gunner, shots: 0}
        s: {unit: stalker, facing: west}
      play: [cannot shoot G s, cannot overwatch G, reload G]
      expect: {G: {shots: 10, points: 0}}

    a_cannon_reloads_only_when_empty:
      map: |
        G.
      pieces:
        G: {unit: gunner, shots: 1}
      play: [cannot reload G]
      expect: {G: {shots: 1}}

    a_cannon_reloads_only_once:
      map: |
        G.
      pieces:
        G: {unit: gunner, shots: 0, reloads: 1}
      play: [cannot reload G]
      expect: {G: {shots: 0}}

    a_reloaded_cannon_is_safe_on_a_double:
      map: |
        G.s
      pieces:
        G: {unit: gunner, reloads: 1}
        s: {unit: stalker, facing: west}
      dice: [2, 2, 1]
      play: [shoot G s]
      expect: {G: {shots: 9}}

    a_triple_bursts_a_reloaded_cannon_and_the_shot_counts:
      map: |
        BAG.sDt
      sections: |
        1222223
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        G: {unit: gunner, reloads: 1}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
      dice: [5, 5, 5, 3, 4]
      play: [shoot G s]
      expect: {s: dead, G: dead, A: {hits: 1}, D: gone, B: {hits: 1}, t: {hits: 1}}

    a_burst_destroys_friend_and_foe_on_4:
      map: |
        BAG.s
      sections: |
        12222
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        G: {unit: gunner, reloads: 1}
        s: {unit: stalker, facing: west}
      dice: [1, 1, 1, 4, 4]
      play: [shoot G s]
      expect: {G: dead, A: dead, s: dead}

    a_cannon_bursts_on_overwatch_too:
      brood: scripted
      map: |
        BG.xs
      sections: |
        12233
      pieces:
        B: {unit: marine}
        G: {unit: gunner, reloads: 1, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 1]
      play: [step s x]
      expect: {G: dead, s: {at: x}}
