tactical:
  situations:
    the_marines_draw_as_their_turn_starts:
      options: [action_cards]
      cards: {marines: rally}
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {turn: command}
      dice: [3]
      expect: {hand: [rally]}

    the_brood_draws_as_its_turn_starts:
      options: [action_cards]
      brood: scripted
      cards: {brood: chitin}
      map: |
        A.
      pieces:
        A: {unit: marine}
      play: [end]
      expect: {brood_hand: [chitin], hand: []}

    the_marines_may_buy_one_more_card_in_a_turn:
      options: [action_cards]
      cards: {marines: [rally, brace]}
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {command: 2}
      play: [draw, cannot draw]
      expect: {hand: [rally], command: 1}

    a_card_cannot_be_bought_with_no_command_point:
      options: [action_cards]
      cards: {marines: rally}
      map: |
        A.
      pieces:
        A: {unit: marine}
      play: [cannot draw]
      expect: {hand: []}

    a_card_cannot_be_bought_in_the_broods_turn:
      options: [action_cards]
      brood: scripted
      cards: {marines: rally}
      map: |
        A.xs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      play: [step s x, cannot draw]
      expect: {hand: []}

    the_marines_discard_down_to_three_as_their_turn_ends:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [rally, rally, brace, press_on, steady_aim]}}
      play: [end, choose brace, choose rally]
      expect: {hand: [press_on, rally, steady_aim]}

    the_brood_discards_down_to_three_as_its_turn_ends:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {turn: brood, hands: {brood: [chitin, chitin, one_mind, thick_hide]}}
      play: [end, choose one_mind]
      expect: {brood_hand: [chitin, chitin, thick_hide]}

    an_empty_deck_is_made_again_from_its_discards:
      options: [action_cards]
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {command: 1, hands: {marines: [rally]}}
      play: [play rally, draw]
      expect: {hand: [rally], command: 2}

    a_card_is_played_in_the_broods_turn_beside_the_action:
      options: [action_cards]
      brood: scripted
      map: |
        A.xs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, hands: {marines: [rally]}}
      dice: [6, 1]
      play: [step s x, play rally, shoot A s]
      expect: {s: dead, command: 1}

    a_counter_cancels_the_card_just_played:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [rally], brood: [garbled_order]}}
      play: [play rally, play garbled_order]
      expect: {command: 0, hand: [], brood_hand: [], log: Rally is cancelled}

    a_counter_need_not_be_played:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [rally], brood: [garbled_order]}}
      play: [play rally, pass]
      expect: {command: 2, brood_hand: [garbled_order]}

    a_counter_cancels_a_counter:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [rally, seen_it_before], brood: [garbled_order]}}
      play: [play rally, play garbled_order, play seen_it_before]
      expect: {command: 2}

    a_chain_of_three_counters_cancels_the_card:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [rally, seen_it_before], brood: [garbled_order, one_mind]}}
      play: [play rally, play garbled_order, play seen_it_before, play one_mind]
      expect: {command: 0}

    a_chain_of_four_counters_lets_it_stand:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [rally, seen_it_before, seen_it_before], brood: [garbled_order, one_mind]}}
      play: [play rally, play garbled_order, play seen_it_before, play one_mind, play seen_it_before]
      expect: {command: 2}

    a_second_counter_may_follow_one_that_was_cancelled:
      options: [action_cards]
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [rally, seen_it_before], brood: [garbled_order, garbled_order]}}
      play: [play rally, play garbled_order, play seen_it_before, play garbled_order]
      expect: {command: 0}

    nobody_counters_his_own_card:
      options: [action_cards]
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {hands: {marines: [rally, seen_it_before]}}
      play: [cannot play seen_it_before, play rally, cannot play seen_it_before]
      expect: {command: 2}

    a_blip_that_the_status_phase_uncovers_allows_no_card_and_no_action:
      options: [action_cards]
      brood: scripted
      map: |
        F.xDb
        A.##.
      sections: |
        11234
        11##4
      pieces:
        F: {unit: flamer}
        A: {unit: marine}
        b: {blip: 1}
      start:
        hands: {marines: eyes_front}
      dice: [3]
      play: [shoot F x, end, open b D, end, choose west, play eyes_front]
      expect: {round: 2, A: {overwatch: true, points: 4}}
