tactical:
  situations:
    a_blips_value_is_points:
      options: [mixed_brood]
      brood: scripted
      map: |
        A#b.
      pieces:
        A: {unit: marine}
        b: {blip: 3}
      start: {turn: brood, specials: {ripper: 1}}
      play: [convert b, choose ripper, choose west, choose west]
      expect: {enemy_units: [ripper, stalker]}

    a_point_buys_two_skitters:
      options: [mixed_brood]
      brood: scripted
      map: |
        A#b.
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood, specials: {skitter: 4}}
      play: [convert b, choose skitter, choose west, choose west]
      expect: {enemy_units: [skitter, skitter]}

    a_point_buys_any_thrall:
      options: [mixed_brood]
      brood: scripted
      map: |
        A#.b.
      pieces:
        A: {unit: marine}
        b: {blip: 3}
      start: {turn: brood, specials: {thrall_gunner: 1, thrall_breaker: 1, thrall_lancer: 1}}
      play:
        - convert b
        - choose thrall_gunner
        - choose west
        - choose thrall_breaker
        - choose 2,0
        - choose west
        - choose thrall_lancer
        - choose west
      expect: {enemy_units: [thrall_breaker, thrall_gunner, thrall_lancer]}

    a_point_buys_nothing_that_costs_2:
      options: [mixed_brood]
      brood: scripted
      map: |
        A#b.
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood, specials: {ripper: 1, scorcher: 1, adept: 1, adept_seer: 1, adept_master: 1}}
      play: [convert b, choose west]
      expect: {enemy_units: [stalker]}

    two_points_buy_no_leader:
      options: [mixed_brood]
      brood: scripted
      map: |
        A#b
      pieces:
        A: {unit: marine}
        b: {blip: 2}
      start: {turn: brood, specials: {oracle: 1, tyrant: 1}}
      play: [convert b, choose west]
      expect: {enemy_units: [stalker]}

    the_brood_buys_even_when_the_marines_place:
      options: [mixed_brood]
      brood: scripted
      map: |
        A.xby
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 3}
      start: {specials: {ripper: 1}}
      play: [turn A east, choose stalker, choose west, choose ripper, choose y, choose west]
      expect: {e2: {unit: ripper, at: y}}

    a_special_unit_never_returns:
      options: [mixed_brood]
      brood: scripted
      enemies: lone
      map: |
        A.b#c
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 2}
        c: {blip: 2}
      dice: [6, 1, 6, 1]
      play: [turn A east, choose ripper, choose west, shoot A e1, shoot A e1, end, convert c, choose west]
      expect: {enemy_units: [stalker]}

    a_dead_stalker_returns_to_the_pool:
      options: [mixed_brood]
      brood: scripted
      enemies: lone
      map: |
        A.s#b
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        b: {blip: 1}
      dice: [6, 1]
      play: [shoot A s, end, convert b, choose west]
      expect: {enemy_units: [stalker]}

    without_the_module_there_are_no_special_units:
      brood: scripted
      enemies: lone
      map: |
        A#b
      pieces:
        A: {unit: marine}
        b: {blip: 2}
      start: {turn: brood}
      play: [convert b, cannot choose ripper, choose west]
      expect: {enemy_units: [stalker]}

    a_blip_may_convert_after_its_move_and_its_models_cannot_act:
      options: [mixed_brood]
      brood: scripted
      enemies: lone
      map: |
        A#xb
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood}
      play: [step b x, convert b, choose west]
      expect: {e1: {at: x, points: 0}}

    a_blip_cannot_convert_once_another_piece_has_started:
      options: [mixed_brood]
      brood: scripted
      map: |
        A#xbys
      pieces:
        A: {unit: marine}
        b: {blip: 1}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [step b x, step s y, cannot convert b]
      expect: {blips: 1}

    a_blip_must_convert_to_enter_a_duct:
      options: [mixed_brood, action_cards]
      brood: scripted
      enemies: lone
      map: |
        A#b~
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood}
      play: [cannot step b ~, convert b, choose east, step e1 ~]
      expect: {e1: {points: 4}}

    a_card_raises_a_blip_that_converts_by_choice:
      options: [mixed_brood, action_cards]
      brood: scripted
      enemies: lone
      map: |
        A#b
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood, hands: {brood: [hidden_numbers]}}
      play: [convert b, play hidden_numbers, choose ripper, choose west]
      expect: {enemy_units: [ripper]}

    a_card_raises_a_blip_that_is_seen:
      options: [mixed_brood, action_cards]
      brood: scripted
      enemies: lone
      map: |
        A.b
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 1}
      start: {hands: {brood: [hidden_numbers]}}
      play: [turn A east, play hidden_numbers, choose ripper, choose west]
      expect: {enemy_units: [ripper]}
