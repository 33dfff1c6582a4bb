tactical:
  situations:
    overwatch_costs_2:
      map: |
        A.
      pieces:
        A: {unit: marine}
      play: [overwatch A]
      expect: {A: {overwatch: true, points: 2}}

    overwatch_fires_for_free_after_a_step_in_sight:
      brood: scripted
      map: |
        A.xs
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      dice: [6, 1]
      play: [step s x]
      expect: {s: dead, command: 1, A: {overwatch: true}}

    overwatch_fires_after_any_kind_of_action:
      brood: scripted
      map: |
        A.Ds
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 2, 1, 3]
      play: [open s D, turn s north]
      expect: {s: {hits: 1}}

    an_action_that_ends_out_of_sight_is_not_fired_at:
      brood: scripted
      map: |
        A.s
        ##x
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [step s x]
      expect: {s: {at: x}}

    overwatch_has_range_12:
      brood: scripted
      map: |
        A...........yxs
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [6, 1]
      play: [step s x, step s y]
      expect: {s: dead}

    sustained_fire_holds_on_overwatch:
      brood: scripted
      map: |
        A.yxs
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [5, 1, 5, 1]
      play: [step s x, step s y]
      expect: {s: dead}

    every_marine_fires_even_at_an_enemy_that_is_dead:
      brood: scripted
      map: |
        A..xs
        B....
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
        B: {unit: marine, overwatch: true}
      start: {turn: brood}
      dice: [6, 1, 2, 2]
      play: [step s x]
      expect: {s: dead, B: {jammed: true}}

    a_double_jams_and_the_shot_counts:
      brood: scripted
      map: |
        A.xs
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [6, 6]
      play: [step s x]
      expect: {s: dead, A: {jammed: true}}

    a_jammed_rifle_does_not_fire:
      brood: scripted
      map: |
        A.yxs
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      dice: [1, 1]
      play: [step s x, cannot shoot A s, pass, step s y]
      expect: {s: {at: y}}

    clearing_a_jam_costs_1_and_keeps_overwatch:
      brood: scripted
      map: |
        A.yxs
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      dice: [1, 1, 6, 1]
      play: [step s x, unjam A, step s y]
      expect: {s: dead, command: 0}

    clearing_a_jam_ends_sustained_fire:
      brood: scripted
      map: |
        A.yxs
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      dice: [1, 1, 5, 1]
      play: [step s x, unjam A, step s y]
      expect: {s: {at: y}}

    any_other_action_ends_overwatch:
      brood: scripted
      map: |
        A.xs
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      dice: [1, 2, 1, 3]
      play: [step s x, shoot A s]
      expect: {A: {overwatch: false}}

    an_assault_ends_overwatch:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine, overwatch: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 2, 3, 3]
      play: [assault s A]
      expect: {A: {overwatch: false}, s: {hits: 1}}

    another_marine_fires_after_an_assault:
      brood: scripted
      map: |
        A#
        s.
        B#
      pieces:
        A: {unit: marine, facing: south, overwatch: true}
        s: {unit: stalker, facing: south}
        B: {unit: marine, facing: north}
      start: {turn: brood}
      dice: [6, 1, 1, 1, 6, 1]
      play: [assault s B]
      expect: {B: dead, s: dead}

    an_empty_cannon_on_overwatch_is_silent:
      brood: scripted
      map: |
        G.yxs
      pieces:
        G: {unit: gunner, overwatch: true, shots: 1}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 2, 3]
      play: [step s x, step s y]
      expect: {G: {shots: 0}}

    a_marine_with_no_gun_has_no_overwatch:
      map: |
        A.s
      pieces:
        A: {unit: duelist}
        s: {unit: stalker, facing: west}
      play: [cannot overwatch A, cannot shoot A s]
      expect: {A: {arms: []}}
