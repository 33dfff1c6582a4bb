tactical:
  situations:
    the_brood_picks_each_blips_entry:
      brood: scripted
      mission: trickle
      map: |
        +.......A.......+
      pieces:
        A: {unit: marine}
      play:
        - end
        - choose 16,0
        - choose 0,0
      expect: {blips_at: ['0,0', '16,0']}

    at_most_three_blips_wait_at_an_entry:
      brood: scripted
      mission: flood
      map: |
        A.......+
      pieces:
        A: {unit: marine, facing: west}
      play: [end]
      expect: {blips: 3}

    a_blip_enters_for_1:
      brood: scripted
      map: |
        A#.b
      pieces:
        A: {unit: marine}
        b: {blip: 1, waiting: true}
      start: {turn: brood}
      play: [step b b]
      expect: {b: {points: 5}}

    a_blip_may_wait_as_long_as_it_likes:
      brood: scripted
      map: |
        A#.b
      pieces:
        A: {unit: marine}
        b: {blip: 1, waiting: true}
      start: {turn: brood}
      dice: [3]
      play: [end, end, step b b]
      expect: {b: {points: 5}, round: 2}

    a_blip_placed_within_6_of_a_marine_waits_out_the_turn:
      brood: scripted
      mission: trickle
      map: |
        A.....+
      pieces:
        A: {unit: marine, facing: west}
      start: {round: 2}
      dice: [3]
      play: [end, cannot step b1 +, end, end, step b1 +]
      expect: {b1: {points: 5}}

    a_blip_placed_7_from_a_marine_may_enter_at_once:
      brood: scripted
      mission: trickle
      map: |
        A......+
      pieces:
        A: {unit: marine, facing: west}
      start: {round: 2}
      play: [end, step b1 +]
      expect: {b1: {points: 5}}

    a_blip_that_must_wait_may_convert_but_not_enter:
      brood: scripted
      mission: trickle
      map: |
        A.....+
      pieces:
        A: {unit: marine, facing: west}
      start: {round: 2}
      play: [end, convert b1, cannot step e2 +]
      expect: {e2: {points: 0}}

    a_blip_never_steps_into_sight:
      brood: scripted
      map: |
        A..x
        ###b
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood}
      play: [cannot step b x]
      expect: {b: {at: b}}

    a_blip_never_enters_into_sight:
      brood: scripted
      map: |
        A..b
      pieces:
        A: {unit: marine}
        b: {blip: 1, waiting: true}
      start: {turn: brood}
      play: [cannot step b b]
      expect: {blips: 1}

    a_blip_never_steps_next_to_a_marine:
      brood: scripted
      map: |
        Axyb
      pieces:
        A: {unit: marine, facing: west}
        b: {blip: 1}
      start: {turn: brood}
      play: [step b y, cannot step b x]
      expect: {b: {at: y}}

    a_blip_never_steps_onto_an_object:
      brood: scripted
      map: |
        A#ob
      pieces:
        A: {unit: marine}
        o: {object: relic}
        b: {blip: 1}
      start: {turn: brood}
      play: [cannot step b o]
      expect: {o: {at: o}}

    a_blip_that_has_not_acted_converts_and_its_models_act:
      brood: scripted
      map: |
        A#xbyz
      pieces:
        A: {unit: marine}
        b: {blip: 3}
      start: {turn: brood}
      play: [convert b, choose west, choose x, choose north, choose east, step e3 z]
      expect:
        enemies: 3
        e1: {at: b, facing: west, points: 6}
        e2: {at: x, facing: north}
        e3: {points: 5}

    a_blip_that_has_acted_cannot_convert:
      brood: scripted
      map: |
        A#xb
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood}
      play: [step b x, cannot convert b]
      expect: {blips: 1}

    a_blip_converts_off_the_board_and_its_models_enter_for_1:
      brood: scripted
      map: |
        A#xb
      pieces:
        A: {unit: marine}
        b: {blip: 2, waiting: true}
      start: {turn: brood}
      play: [convert b, step e1 b, cannot step e2 b, step e1 x, step e2 b]
      expect: {e1: {at: x}, e2: {at: b, points: 5}}

    by_choice_no_model_is_placed_in_sight_and_the_rest_are_lost:
      brood: scripted
      map: |
        A..x
        ###b
        ###y
      pieces:
        A: {unit: marine}
        b: {blip: 3}
      start: {turn: brood}
      play: [convert b, choose north, choose north]
      expect: {enemies: 2, e2: {at: y}, kills: 0}

    a_blip_that_is_seen_converts_and_the_marines_place_it:
      brood: scripted
      map: |
        A.xby
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 2}
      play: [turn A east, choose west, choose y, choose east]
      expect: {b: gone, e1: {at: b, facing: west}, e2: {at: y, facing: east}}

    the_free_shot_of_that_turn_may_hit_its_model:
      map: |
        A..b
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 1}
      dice: [6, 1]
      play: [turn A east, shoot A e1]
      expect: {enemies: 0, A: {points: 3}}

    a_death_can_bring_a_blip_into_sight:
      map: |
        As.b
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        b: {blip: 1}
      dice: [6, 1]
      play: [shoot A s]
      expect: {b: gone, enemies: 1}

    flames_that_go_out_can_bring_a_blip_into_sight:
      brood: scripted
      map: |
        F.xDb
        ..##.
      sections: |
        11234
        11##4
      pieces:
        F: {unit: flamer}
        b: {blip: 1}
      play: [shoot F x, end, open b D, end, choose west]
      expect: {b: gone, enemies: 1}

    a_blip_that_opens_a_door_on_a_marine_converts_and_cannot_act:
      brood: scripted
      map: |
        A.Db
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood}
      play: [open b D, choose west]
      expect: {e2: {at: b, points: 0}}

    a_blip_that_is_uncovered_before_it_acts_has_models_that_may:
      brood: scripted
      map: |
        A.sb
        ##x#
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        b: {blip: 1}
      start: {turn: brood}
      play: [step s x, choose west]
      expect: {e1: {points: 6}}

    each_model_placed_in_sight_is_fired_at_though_a_later_one_hides_it:
      brood: scripted
      map: |
        A..Db
      pieces:
        A: {unit: marine, overwatch: true}
        b: {blip: 2}
      start: {turn: brood}
      dice: [1, 2, 1, 3]
      play: [open b D, choose west, choose west]
      expect: {enemies: 2}

    a_model_placed_out_of_sight_is_not_fired_at:
      brood: scripted
      map: |
        A.Dbx
      pieces:
        A: {unit: marine, overwatch: true}
        b: {blip: 2}
      start: {turn: brood}
      dice: [1, 2]
      play: [open b D, choose west, choose x, choose west]
      expect: {enemies: 2}

    each_model_placed_in_sight_allows_an_action:
      brood: scripted
      map: |
        A..Db
      pieces:
        A: {unit: marine}
        b: {blip: 2}
      start: {turn: brood, command: 2}
      dice: [1, 2, 6, 1]
      play: [open b D, choose west, choose west, shoot A e3, shoot A e3]
      expect: {enemies: 1, command: 0}

    overwatch_fires_at_a_conversion_in_the_marines_turn:
      map: |
        A.Db
        B.##
      pieces:
        A: {unit: marine, overwatch: true}
        b: {blip: 1}
        B: {unit: marine, points: 4}
      dice: [6, 1]
      play:
        - step B 1,1
        - open B D
      expect: {enemies: 0}

    models_with_no_room_are_lost_and_are_not_kills:
      map: |
        A.b
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 3}
      play: [turn A east]
      expect: {enemies: 2, kills: 0}

    models_beyond_the_limit_are_lost:
      enemies: pair
      map: |
        A.b.
        #s..
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 3}
        s: {unit: stalker, facing: west}
      play: [turn A east]
      expect: {enemies: 2, kills: 0}

    a_blips_own_models_do_not_shut_the_diagonal_to_the_next:
      map: |
        A.b.
        ###y
      pieces:
        A: {unit: marine, facing: north}
        b: {blip: 4}
      play:
        - turn A east
        - choose 3,0
        - choose y
      expect: {enemies: 4}

    a_blip_that_converts_by_choice_finishes_the_piece_before_it:
      brood: scripted
      map: |
        A#.xsb
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        b: {blip: 1}
      start: {turn: brood}
      play: [step s x, convert b, choose west]
      expect: {s: {points: 0}, e1: {points: 6}}
