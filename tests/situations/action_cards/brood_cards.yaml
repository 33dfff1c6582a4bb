tactical:
  situations:
    chitin_gives_two_stalkers_a_save_of_5:
      options: [action_cards]
      brood: scripted
      map: |
        A.b.
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 2}
      start: {hands: {brood: [chitin]}}
      dice: [6, 1, 5, 6, 1, 4, 6, 1, 5]
      play:
        - turn A east
        - choose west
        - choose 3,0
        - choose west
        - play chitin
        - shoot A e1
        - shoot A e1
        - shoot A e2
      expect: {enemies: 1, e2: {hits: 1}}

    a_mutation_is_in_force_before_overwatch_fires:
      options: [action_cards]
      brood: scripted
      map: |
        A.Db
      pieces:
        A: {unit: marine, overwatch: true}
        b: {blip: 1}
      start: {turn: brood, hands: {brood: [chitin]}}
      dice: [6, 1, 5]
      play: [open b D, choose west, play chitin]
      expect: {enemies: 1}

    a_mutation_is_played_only_as_a_blip_converts:
      options: [action_cards]
      brood: scripted
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, hands: {brood: [chitin]}}
      play: [cannot play chitin]
      expect: {brood_hand: [chitin]}

    a_mutation_reaches_models_that_wait_outside:
      options: [action_cards]
      brood: scripted
      map: |
        A#x..b
      pieces:
        A: {unit: marine}
        b: {blip: 1, waiting: true}
      start: {turn: brood, hands: {brood: [coiled_legs]}}
      play: [convert b, play coiled_legs, step e1 b, leap e1]
      expect: {e1: {at: '3,0', points: 3}}

    a_second_mutation_of_a_kind_goes_to_the_stalkers_that_lack_it:
      options: [action_cards]
      brood: scripted
      map: |
        A.xby
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 3}
      start: {hands: {brood: [chitin, chitin, chitin]}}
      play:
        - turn A east
        - choose west
        - choose x
        - choose west
        - choose west
        - play chitin
        - play chitin
        - cannot play chitin
      expect: {brood_hand: [chitin]}

    coiled_legs_lets_its_stalkers_leap:
      options: [action_cards]
      brood: scripted
      map: |
        A#x.b
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood, hands: {brood: [coiled_legs]}}
      play: [convert b, choose west, play coiled_legs, leap e1]
      expect: {e1: {at: x, points: 4}}

    long_talons_add_1_in_an_assault:
      options: [action_cards]
      brood: scripted
      map: |
        BAxb
      pieces:
        B: {unit: marine, facing: west}
        A: {unit: marine, facing: west}
        b: {blip: 1}
      start: {turn: brood, hands: {brood: [long_talons]}}
      dice: [1, 1, 4, 4]
      play: [convert b, choose west, play long_talons, step e1 x, assault e1 A]
      expect: {A: dead}

    thick_hide_makes_a_first_shot_useless_and_a_sustained_one_need_a_6:
      options: [action_cards]
      brood: scripted
      map: |
        A.b
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 1}
      start: {hands: {brood: [thick_hide]}}
      dice: [6, 6, 5, 5, 6, 1]
      play: [turn A east, choose west, play thick_hide, shoot A e1, shoot A e1, shoot A e1]
      expect: {enemies: 0}

    hidden_numbers_adds_a_stalker:
      options: [action_cards]
      brood: scripted
      map: |
        A#b.
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood, hands: {brood: [hidden_numbers]}}
      play: [convert b, play hidden_numbers, choose west, choose west]
      expect: {enemies: 2}

    the_elder_wakes_from_three_stalkers:
      options: [action_cards]
      brood: scripted
      map: |
        A#.b
      pieces:
        A: {unit: marine}
        b: {blip: 3, waiting: true}
      start: {turn: brood, hands: {brood: [the_elder_wakes]}}
      play: [convert b, play the_elder_wakes]
      expect: {enemy_units: [elder_tyrant], e1: {hits: 2, points: 6}, kills: 0}

    the_elder_does_not_wake_from_two:
      options: [action_cards]
      brood: scripted
      map: |
        A#.b
      pieces:
        A: {unit: marine}
        b: {blip: 2, waiting: true}
      start: {turn: brood, hands: {brood: [the_elder_wakes]}}
      play: [convert b, cannot play the_elder_wakes]
      expect: {enemies: 2}

    the_elder_counts_as_three_stalkers_for_a_mutation:
      options: [action_cards]
      brood: scripted
      map: |
        A#.b
      pieces:
        A: {unit: marine}
        b: {blip: 3, waiting: true}
      start: {turn: brood, hands: {brood: [the_elder_wakes, chitin, coiled_legs]}}
      play: [convert b, play the_elder_wakes, cannot play chitin, play coiled_legs]
      expect: {brood_hand: [chitin]}

    fouled_breech_jams_a_rifle_that_is_on_overwatch:
      options: [action_cards]
      brood: scripted
      map: |
        ABG
      pieces:
        A: {unit: marine, overwatch: true}
        B: {unit: marine}
        G: {unit: gunner, overwatch: true}
      start: {turn: brood, hands: {brood: [fouled_breech]}}
      play: [play fouled_breech, cannot choose B, cannot choose G, choose A]
      expect: {A: {jammed: true, overwatch: true}}

    frenzy_gives_an_enemy_2_points:
      options: [action_cards]
      brood: scripted
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, hands: {brood: [frenzy]}}
      play: [play frenzy, choose s]
      expect: {s: {points: 8}}

    garbled_order_cancels_a_ploy:
      options: [action_cards]
      brood: scripted
      map: |
        A#x
      pieces:
        A: {unit: marine}
        x: {door: open}
      start: {hands: {marines: [remote_lock], brood: [garbled_order]}}
      play: [play remote_lock, play garbled_order]
      expect: {doors: []}

    garbled_order_does_not_answer_a_counter:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine, guard: true}
      start: {turn: brood, hands: {marines: [seen_it_before], brood: [shriek, garbled_order]}}
      play: [play shriek, play seen_it_before, cannot play garbled_order]
      expect: {A: {guard: true}}

    one_mind_answers_only_a_counter:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine, guard: true}
      start: {hands: {marines: [rally, seen_it_before], brood: [shriek, one_mind]}}
      play: [play rally, cannot play one_mind, end, play shriek, play seen_it_before, play one_mind, choose A]
      expect: {A: {guard: false}, command: 2}

    heavy_air_takes_2_points_from_a_marines_next_turn:
      options: [action_cards]
      brood: scripted
      map: |
        AB
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      start: {turn: brood, hands: {brood: [heavy_air]}}
      dice: [3]
      play: [play heavy_air, choose B, end, turn B north]
      expect: {B: {points: 1}, A: {points: 4}}

    heavy_air_is_gone_a_turn_later:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {turn: brood, hands: {brood: [heavy_air]}}
      dice: [3, 3]
      play: [play heavy_air, choose A, end, end, end, turn A north]
      expect: {A: {points: 3}}

    rotten_deck_opens_a_hole_near_a_marine:
      options: [action_cards]
      brood: scripted
      map: |
        ADxy
      pieces:
        A: {unit: marine}
      start: {turn: brood, hands: {brood: [rotten_deck]}}
      play: [play rotten_deck, cannot choose y, cannot choose D, choose x]
      expect: {holes: [x]}

    second_wave_brings_a_blip:
      options: [action_cards]
      brood: scripted
      map: |
        A#.+
      pieces:
        A: {unit: marine}
      start: {hands: {brood: [second_wave]}}
      play: [end, play second_wave]
      expect: {blips: 1}

    shriek_takes_a_marine_off_overwatch:
      options: [action_cards]
      brood: scripted
      map: |
        AB
      pieces:
        A: {unit: marine}
        B: {unit: marine, overwatch: true}
      start: {turn: brood, hands: {brood: [shriek]}}
      play: [play shriek, cannot choose A, choose B]
      expect: {B: {overwatch: false}}

    static_takes_2_command_points:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {command: 3, hands: {brood: [static]}}
      play: [end, play static]
      expect: {command: 1}

    static_takes_no_more_than_there_are:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {command: 1, hands: {brood: [static]}}
      play: [end, play static]
      expect: {command: 0}
