tactical:
  situations:
    a_duct_takes_2_to_enter_and_1_to_leave:
      options: [action_cards]
      brood: scripted
      map: |
        A#s~~x
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
      start: {turn: brood}
      play:
        - step s 3,0
        - step s 4,0
        - step s x
      expect: {s: {at: x, points: 2}}

    a_marine_cannot_enter_a_duct_or_see_into_it:
      options: [action_cards]
      map: |
        Ax~~
      pieces:
        A: {unit: marine}
      play: [step A x, cannot step A ~]
      expect: {A: {sees: []}}

    without_the_module_a_duct_is_wall:
      brood: scripted
      map: |
        A#s~
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
      start: {turn: brood}
      play: [cannot step s ~]
      expect: {floor: 2}

    a_blip_in_a_duct_stays_a_blip_in_line_with_a_marine:
      options: [action_cards]
      brood: scripted
      map: |
        Ax~~b
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood}
      play:
        - step b 3,0
        - step b 2,0
        - cannot step b x
      expect: {b: {at: '2,0', points: 3}}

    overwatch_fires_at_the_mouth_and_not_inside:
      options: [action_cards]
      brood: scripted
      map: |
        A.x~s
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [6, 1]
      play: [step s ~, step s x]
      expect: {s: dead}

    a_flamer_in_line_with_the_mouth_burns_the_whole_duct:
      options: [action_cards]
      brood: scripted
      map: |
        F.~~
        ###~s
      pieces:
        F: {unit: flamer}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [3, 2]
      play:
        - step s 3,1
        - end
        - shoot F ~
      expect: {s: dead, flames: 3}

    a_model_between_shields_the_duct:
      options: [action_cards]
      map: |
        FA~~
      pieces:
        F: {unit: flamer}
        A: {unit: marine}
      play: [cannot shoot F ~]
      expect: {flames: []}

    a_flamer_out_of_line_cannot_burn_a_duct:
      options: [action_cards]
      map: |
        F.#
        ..~
      pieces:
        F: {unit: flamer}
      play: [cannot shoot F ~]
      expect: {flames: []}

    a_stalker_in_a_duct_assaults_a_marine_at_the_mouth:
      options: [action_cards]
      brood: scripted
      map: |
        BA~s
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [6, 1, 1, 1]
      play: [step s ~, assault s A]
      expect: {A: dead}

    a_marine_cannot_reach_into_a_duct:
      options: [action_cards]
      brood: scripted
      map: |
        A~s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [3]
      play: [step s ~, end, cannot assault A s, cannot shoot A s]
      expect: {s: {hits: 1}}

    a_marine_keeps_his_footing_at_a_hole_on_a_2:
      options: [action_cards]
      map: |
        A@
      pieces:
        A: {unit: marine}
      dice: [2]
      play: [step A @]
      expect: {A: {at: '@'}}

    with_no_deck_below_a_fall_counts_as_death:
      options: [action_cards]
      map: |
        BA@
      pieces:
        B: {unit: marine}
        A: {unit: marine}
      dice: [1]
      play: [step A @]
      expect: {A: dead}

    a_marine_falls_through_a_hole_to_the_deck_below:
      options: [action_cards]
      map: |
        A@
      below:
        map: |
          .s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [1]
      play: [step A @]
      expect: {A: {at: s, points: 0}, s: dead}

    the_brood_ignores_holes:
      options: [action_cards]
      brood: scripted
      map: |
        A#x@sb
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        b: {blip: 1}
      start: {turn: brood}
      play: [step s @, step s x, step b s, step b @]
      expect: {s: {at: x}, b: {at: '@'}}

    without_the_module_a_hole_is_floor:
      map: |
        A@
      pieces:
        A: {unit: marine}
      play: [step A @]
      expect: {holes: []}

    a_bulkhead_falls_to_a_heavy_weapons_6:
      options: [action_cards]
      map: |
        G.=
      pieces:
        G: {unit: gunner}
      dice: [5, 5, 4, 5, 5, 1, 1, 1, 6]
      play: [shoot G =, shoot G =, shoot G =]
      expect: {bulkheads: []}

    a_rifle_and_a_flamer_do_nothing_to_a_bulkhead:
      options: [action_cards]
      map: |
        A.=
        Fx.
      sections: |
        122
        122
      pieces:
        A: {unit: marine}
        F: {unit: flamer}
      play: [cannot shoot A =, shoot F x]
      expect: {bulkheads: ['=']}

    an_axe_spends_psi_points_on_a_bulkhead_after_the_roll:
      options: [action_cards]
      map: |
        P=
      pieces:
        P: {unit: psion}
      dice: [2]
      play: [assault P =, choose 3]
      expect: {bulkheads: [], P: {psi: 17}}
