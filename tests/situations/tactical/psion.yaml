tactical:
  situations:
    a_psion_has_20_points_and_one_power_in_a_turn:
      map: |
        P.xy
      pieces:
        P: {unit: psion}
      play: [use P P barrier, choose x, cannot use P P barrier]
      expect: {P: {psi: 18, points: 4}}

    he_has_another_power_in_the_next_turn:
      brood: scripted
      map: |
        P.xy
      pieces:
        P: {unit: psion}
      dice: [3]
      play: [use P P barrier, choose x, end, end, use P P barrier, choose y]
      expect: {P: {psi: 16}, barriers: [y]}

    a_power_finishes_nobody_and_leaves_overwatch:
      map: |
        P.x
        Ay.
      pieces:
        P: {unit: psion, overwatch: true, points: 0}
        A: {unit: marine}
      play: [step A y, use P P barrier, choose x]
      expect: {P: {overwatch: true}, A: {points: 3}}

    there_are_no_powers_in_the_broods_turn:
      brood: scripted
      map: |
        P.xs
      pieces:
        P: {unit: psion}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      play: [step s x, cannot use P P storm]
      expect: {P: {psi: 20}}

    a_power_needs_its_points:
      map: |
        P.s
      pieces:
        P: {unit: psion, psi: 2}
        s: {unit: stalker, facing: west}
      play: [cannot use P P storm]
      expect: {P: {psi: 2}}

    prescience_gets_back_a_spent_command_point:
      map: |
        Px
      pieces:
        P: {unit: psion, points: 0}
      start: {command: 1}
      play: [cannot use P P prescience, step P x, use P P prescience]
      expect: {command: 1, P: {psi: 19}}

    a_barrier_goes_on_an_empty_square_within_12_seen_or_not:
      map: |
        Ps#.........xy
      pieces:
        P: {unit: psion}
        s: {unit: stalker, facing: west}
      play: [use P P barrier, cannot choose y, cannot choose s, choose x]
      expect: {barriers: [x]}

    a_barrier_stops_movement_and_shots:
      brood: scripted
      map: |
        Px.ys
        ..###
      pieces:
        P: {unit: psion}
        s: {unit: stalker, facing: west}
      play: [use P P barrier, choose y, cannot shoot P s, overwatch P, end, cannot step s y, turn s north]
      expect: {s: {at: s}}

    a_barrier_on_a_corner_stops_the_diagonal:
      brood: scripted
      map: |
        P.yx
        ###s
      pieces:
        P: {unit: psion}
        s: {unit: stalker, facing: north}
      play: [use P P barrier, choose x, end, cannot step s y]
      expect: {s: {at: s}}

    a_storm_destroys_one_stalker_within_6_on_a_2:
      map: |
        P#....st
      sections: |
        1#111123
      pieces:
        P: {unit: psion}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
      dice: [2]
      play: [use P P storm, cannot choose t, choose s]
      expect: {s: dead, P: {psi: 17}}

    a_storm_fails_on_a_1:
      map: |
        P.s
      pieces:
        P: {unit: psion}
        s: {unit: stalker, facing: west}
      dice: [1]
      play: [use P P storm, choose s]
      expect: {s: {hits: 1}}

    a_storm_destroys_a_blip:
      map: |
        P#b
      pieces:
        P: {unit: psion}
        b: {blip: 2}
      dice: [2]
      play: [use P P storm, choose b]
      expect: {b: gone, kills: 2}

    a_storm_strikes_a_whole_section_that_has_a_square_in_range:
      map: |
        P#....xsbA
      sections: |
        1#11112222
      pieces:
        P: {unit: psion}
        s: {unit: stalker, facing: west}
        b: {blip: 1}
        A: {unit: marine, facing: east}
      dice: [3, 4]
      play: [use P P storm, choose x]
      expect: {s: {hits: 1}, b: gone, A: {hits: 1}}

    a_storm_needs_something_in_range:
      map: |
        P......s
      sections: |
        11111112
      pieces:
        P: {unit: psion}
        s: {unit: stalker, facing: west}
      play: [cannot use P P storm]
      expect: {s: {hits: 1}}

    two_psions_share_one_power_in_a_turn:
      players: 2
      map: |
        P.x
        Q.y
      pieces:
        P: {unit: psion}
        Q: {unit: psion, player: 2}
      play: [use P P barrier, choose x, hand 2, cannot use Q Q barrier]
      expect: {P: {psi: 18}, Q: {psi: 20}}

    two_psions_cannot_regain_the_same_command_point:
      map: |
        Px
        Q.
      pieces:
        P: {unit: psion, points: 0}
        Q: {unit: psion}
      start: {command: 1}
      play: [step P x, use P P prescience, cannot use Q Q prescience]
      expect: {command: 1}

    a_psion_who_has_left_has_still_used_the_power:
      map: |
        .xP>
        Q###
      pieces:
        P: {unit: psion}
        Q: {unit: psion}
      play: [use P P barrier, choose x, "step P 3,0", leave P, cannot use Q Q barrier]
      expect: {Q: {psi: 20}}

    a_psion_who_has_died_has_still_used_the_power:
      map: |
        Q.xPs
      pieces:
        P: {unit: psion, psi: 2}
        Q: {unit: psion}
        s: {unit: stalker, facing: west}
      dice: [1, 6, 6, 6]
      play: [use P P barrier, choose x, assault P s, cannot use Q Q barrier]
      expect: {P: dead, Q: {psi: 20}}
