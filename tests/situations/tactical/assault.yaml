tactical:
  situations:
    the_highest_single_die_wins_for_a_stalker:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 4, 3]
      play: [assault s A]
      expect: {A: dead}

    a_marine_who_wins_his_attack_kills_from_any_side:
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
      dice: [4, 3, 3, 3]
      play: [assault A s]
      expect: {s: dead, A: {points: 3}}

    a_tie_does_nothing:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 4, 4, 4]
      play: [assault s A]
      expect: {A: {hits: 1}, s: {points: 5}}

    a_defender_who_faces_the_attacker_kills_it:
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [3, 1, 1, 4]
      play: [assault A s]
      expect: {A: dead}

    a_defender_who_wins_facing_elsewhere_only_turns:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine, facing: north}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 2, 3, 6]
      play: [assault s A, choose turn]
      expect: {s: {hits: 1}, A: {facing: east}}

    a_defender_who_ties_may_turn_right_round:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine, facing: west}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 2, 3, 3]
      play: [assault s A, choose turn]
      expect: {A: {facing: east}}

    a_defender_need_not_turn:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine, facing: north}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 2, 3, 6]
      play: [assault s A, pass]
      expect: {A: {facing: north}}

    a_stalker_that_wins_facing_elsewhere_only_turns:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
      dice: [1, 6, 1, 1]
      play: [assault A s, choose turn]
      expect: {A: {hits: 1}, s: {facing: west}}

    only_the_square_straight_ahead_is_assaulted:
      map: |
        A.
        ts
      pieces:
        A: {unit: marine}
        t: {unit: stalker, facing: west}
        s: {unit: stalker, facing: west}
      play: [cannot assault A s, cannot assault A t]
      expect: {enemies: 2}

    a_blip_assaults_nothing:
      brood: scripted
      map: |
        A#bD
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood}
      play: [cannot assault b D]
      expect: {doors: [D]}

    a_door_falls_to_a_marines_6_and_to_no_bonus:
      map: |
        AD
      pieces:
        A: {unit: hammer_sergeant}
      dice: [5, 6]
      play: [assault A D, assault A D]
      expect: {D: gone}

    a_door_falls_to_any_6_of_a_stalker:
      brood: scripted
      map: |
        A#Ds
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [5, 5, 5, 1, 1, 6]
      play: [assault s D, assault s D]
      expect: {D: gone}

    guard_costs_2_and_ends_overwatch:
      map: |
        A.
      pieces:
        A: {unit: marine, overwatch: true}
      play: [guard A]
      expect: {A: {guard: true, overwatch: false, points: 2}}

    overwatch_ends_guard:
      map: |
        A.
      pieces:
        A: {unit: marine, guard: true}
      play: [overwatch A]
      expect: {A: {guard: false, overwatch: true}}

    guard_ends_when_he_acts:
      map: |
        As
      pieces:
        A: {unit: marine, guard: true}
        s: {unit: stalker, facing: west}
      dice: [2, 1, 1, 3]
      play: [assault A s]
      expect: {A: dead}

    guard_may_reroll_a_tie_and_the_new_die_stands:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine, guard: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 4, 4, 1]
      play: [assault s A, choose reroll]
      expect: {A: dead}

    guard_may_keep_a_tie:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine, guard: true}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 4, 4]
      play: [assault s A, pass]
      expect: {A: {guard: true}}

    guard_lasts_through_assaults_from_any_side:
      brood: scripted
      map: |
        As
      pieces:
        A: {unit: marine, guard: true, facing: north}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 4, 1, 4, 1, 1, 4, 1, 5]
      play: [assault s A, choose turn, assault s A]
      expect: {s: dead, A: {guard: true}}
