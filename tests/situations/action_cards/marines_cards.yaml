tactical:
  situations:
    armour_holds_saves_on_a_4:
      options: [action_cards]
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, hands: {marines: [armour_holds]}}
      dice: [6, 1, 1, 1, 4]
      play: [assault s A, play armour_holds]
      expect: {A: {hits: 1}}

    armour_holds_fails_on_a_3:
      options: [action_cards]
      brood: scripted
      map: |
        BAs
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, hands: {marines: [armour_holds]}}
      dice: [6, 1, 1, 1, 3]
      play: [assault s A, play armour_holds]
      expect: {A: dead}

    armour_holds_lasts_for_the_turn_and_a_second_is_not_offered:
      options: [action_cards]
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, hands: {marines: [armour_holds, armour_holds]}}
      dice: [6, 1, 1, 1, 4, 6, 1, 1, 1, 5]
      play: [assault s A, play armour_holds, cannot play armour_holds, assault s A, cannot play armour_holds]
      expect: {A: {hits: 1}, hand: [armour_holds]}

    armour_holds_is_not_for_the_enemy:
      options: [action_cards]
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {hands: {marines: [armour_holds]}}
      dice: [6, 1]
      play: [shoot A s, cannot play armour_holds]
      expect: {s: dead}

    brace_adds_1_when_he_is_assaulted:
      options: [action_cards]
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, hands: {marines: [brace]}}
      dice: [1, 1, 4, 4]
      play: [assault s A, play brace]
      expect: {s: dead}

    brace_adds_1_when_he_attacks:
      options: [action_cards]
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {hands: {marines: [brace]}}
      dice: [4, 1, 1, 4]
      play: [assault A s, play brace]
      expect: {s: dead}

    clear_the_breech_clears_a_jam_for_nothing:
      options: [action_cards]
      brood: scripted
      map: |
        A.yxs
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood, hands: {marines: [clear_the_breech]}}
      dice: [1, 1, 6, 1]
      play: [step s x, play clear_the_breech, step s y]
      expect: {s: dead}

    eyes_front_puts_a_marine_on_overwatch:
      options: [action_cards]
      map: |
        AF#..
      pieces:
        A: {unit: marine}
        F: {unit: flamer}
      start: {hands: {marines: [eyes_front]}}
      play: [play eyes_front, cannot choose F, choose A]
      expect: {A: {overwatch: true, points: 4}}

    eyes_front_needs_a_marine_who_could:
      options: [action_cards]
      map: |
        F.
      pieces:
        F: {unit: flamer}
      start: {hands: {marines: [eyes_front]}}
      play: [cannot play eyes_front]
      expect: {hand: [eyes_front]}

    false_echo_takes_a_blip_from_the_next_reinforcements_only:
      options: [action_cards]
      brood: scripted
      mission: trickle
      map: |
        A#.+
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [false_echo]}}
      dice: [3]
      play: [play false_echo, end, end, end]
      expect: {blips: 1}

    gene_scrub_cancels_a_mutation_and_draws_a_card:
      options: [action_cards]
      brood: scripted
      cards: {marines: rally}
      map: |
        A#b.
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood, hands: {marines: [gene_scrub], brood: [hidden_numbers]}}
      play: [convert b, play hidden_numbers, play gene_scrub, choose west]
      expect: {enemies: 1, hand: [rally]}

    gene_scrub_answers_nothing_else:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine, guard: true}
      start: {turn: brood, hands: {marines: [gene_scrub], brood: [shriek]}}
      play: [play shriek, cannot play gene_scrub, choose A]
      expect: {A: {guard: false}}

    press_on_gives_a_finished_marine_2_points:
      options: [action_cards]
      map: |
        Ax
      pieces:
        A: {unit: marine, points: 0}
      start: {hands: {marines: [press_on]}}
      play: [play press_on, choose A, step A x]
      expect: {A: {points: 1}}

    rally_gives_2_command_points:
      options: [action_cards]
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {command: 6, hands: {marines: [rally]}}
      play: [play rally]
      expect: {command: 8}

    remote_lock_closes_a_door_anywhere:
      options: [action_cards]
      map: |
        A#xy
      pieces:
        A: {unit: marine}
        x: {door: open}
        y: {door: open}
      start: {hands: {marines: [remote_lock]}}
      play: [play remote_lock, choose y]
      expect: {doors: [y]}

    remote_lock_needs_an_open_door:
      options: [action_cards]
      map: |
        AD
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [remote_lock]}}
      play: [cannot play remote_lock]
      expect: {doors: [D]}

    seen_it_before_cancels_any_card:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine, guard: true}
      start: {turn: brood, hands: {marines: [seen_it_before], brood: [shriek]}}
      play: [play shriek, play seen_it_before]
      expect: {A: {guard: true}}

    sensor_sweep_inspects_two_blips_and_draws_a_card:
      options: [action_cards]
      cards: {marines: rally}
      map: |
        A#bc
      pieces:
        A: {unit: marine}
        b: {blip: 3}
        c: {blip: 2}
      start: {hands: {marines: [sensor_sweep]}}
      play: [play sensor_sweep, choose b, choose c]
      expect: {b: {inspected: 3}, c: {inspected: 2}, enemies: 0, hand: [rally]}

    a_blip_is_inspected_only_once:
      options: [action_cards]
      cards: {marines: rally}
      map: |
        A#b
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {hands: {marines: [sensor_sweep, sensor_sweep]}}
      play: [play sensor_sweep, choose b, cannot play sensor_sweep]
      expect: {b: {inspected: 1}}

    sentry_kit_gives_a_marine_a_turret_to_set_down:
      options: [action_cards]
      map: |
        Ax
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [sentry_kit]}}
      play: [play sentry_kit, choose A, set_down A x east]
      expect: {o1: {unit: turret, at: x}}

    spare_drum_puts_2_shots_in_an_empty_weapon:
      options: [action_cards]
      map: |
        FG
      pieces:
        F: {unit: flamer, shots: 0}
        G: {unit: gunner, shots: 1}
      start: {hands: {marines: [spare_drum]}}
      play: [play spare_drum, cannot choose G, choose F]
      expect: {F: {shots: 2}}

    steady_aim_adds_1_to_his_shots:
      options: [action_cards]
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {hands: {marines: [steady_aim]}}
      dice: [5, 1]
      play: [play steady_aim, choose A, shoot A s]
      expect: {s: dead}

    steady_aim_lasts_through_the_broods_turn:
      options: [action_cards]
      brood: scripted
      map: |
        A.xs
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {hands: {marines: [steady_aim]}}
      dice: [5, 1]
      play: [play steady_aim, choose A, end, step s x]
      expect: {s: dead}

    one_full_turn_ends_with_the_other_sides_next:
      options: [action_cards]
      brood: scripted
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {hands: {marines: [steady_aim]}}
      dice: [3, 5, 1]
      play: [play steady_aim, choose A, end, end, shoot A s]
      expect: {s: {hits: 1}}
