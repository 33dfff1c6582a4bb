tactical:
  situations:
    a_ranked_psion_has_no_powers:
      options: [command_units]
      map: |
        P.s
      pieces:
        P: {unit: psion, psi: 40}
        s: {unit: stalker, facing: west}
      play: [cannot use P P storm, cannot use P P barrier]
      expect: {P: {psi: 40}}

    a_ranked_psion_declares_before_the_roll_and_pays_whatever_comes:
      options: [command_units]
      map: |
        Ps
      pieces:
        P: {unit: psion, psi: 10}
        s: {unit: stalker, facing: west}
      dice: [6, 1, 1, 1]
      play: [assault P s, choose 5]
      expect: {s: dead, P: {psi: 5}}

    a_ranked_psion_cannot_spend_after_the_roll:
      options: [command_units]
      brood: scripted
      map: |
        APs
      pieces:
        A: {unit: marine}
        P: {unit: psion, psi: 10}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 6, 4]
      play: [assault s P, pass, cannot choose 1]
      expect: {P: dead}

    a_ranked_psion_declares_only_when_he_faces_the_enemy:
      options: [command_units]
      brood: scripted
      map: |
        Ps
      pieces:
        P: {unit: psion, psi: 10, facing: north}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 4, 4]
      play: [assault s P, cannot choose 1, pass]
      expect: {P: {psi: 10}}

    a_ranked_psion_declares_no_more_than_he_has:
      options: [command_units]
      brood: scripted
      map: |
        Ps
      pieces:
        P: {unit: psion, psi: 2}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [1, 1, 6, 3]
      play: [assault s P, cannot choose 3, choose 2]
      expect: {P: {psi: 0}}

    the_early_cannon_improves_from_5_to_2:
      options: [command_units]
      map: |
        G.s
      pieces:
        G: {unit: gunner}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 4, 1, 2, 3, 1, 2, 2, 1, 2, 1]
      play: [shoot G s, shoot G s, shoot G s, shoot G s]
      expect: {s: dead}

    the_early_cannon_needs_4_on_its_second_shot:
      options: [command_units]
      map: |
        G.s
      pieces:
        G: {unit: gunner}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 4, 1, 2, 4]
      play: [shoot G s, shoot G s]
      expect: {s: dead}

    the_early_cannon_needs_3_on_its_third_shot:
      options: [command_units]
      map: |
        G.s
      pieces:
        G: {unit: gunner}
        s: {unit: stalker, facing: west}
      dice: [1, 2, 4, 1, 2, 3, 1, 2, 3]
      play: [shoot G s, shoot G s, shoot G s]
      expect: {s: dead}

    the_early_cannon_reloads_at_any_time_and_without_limit:
      options: [command_units]
      map: |
        G.
      pieces:
        G: {unit: gunner, shots: 7, reloads: 5}
      play: [reload G]
      expect: {G: {shots: 10, points: 0}}

    any_triple_bursts_the_early_cannon_on_those_next_to_it:
      options: [command_units]
      map: |
        .AD
        BGs
        .=t
      pieces:
        A: {unit: marine}
        B: {unit: marine}
        G: {unit: gunner}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
      dice: [1, 1, 1, 4, 4, 5, 4, 4, 3]
      play: [shoot G s]
      expect: {G: dead, A: {hits: 1}, D: gone, B: dead, s: dead, bulkheads: ['='], t: {hits: 1}}

    the_early_cannons_burst_breaks_a_bulkhead_on_a_5_and_reaches_no_further:
      options: [command_units]
      map: |
        A=G.s
      pieces:
        A: {unit: marine}
        G: {unit: gunner}
        s: {unit: stalker, facing: west}
      dice: [2, 2, 2, 5]
      play: [shoot G s]
      expect: {bulkheads: [], A: {hits: 1}, s: {hits: 1}}

    the_early_sword_parries_any_one_die:
      options: [command_units]
      brood: scripted
      map: |
        Bs#A
      pieces:
        B: {unit: sergeant}
        s: {unit: tyrant, facing: west}
        A: {unit: captain}
      start: {turn: brood}
      dice: [2, 4, 5, 4, 1]
      play: [assault s B, choose 2]
      expect: {B: dead, log: [2 becomes 1, 6 to 5]}

    the_early_sword_need_not_parry:
      options: [command_units]
      brood: scripted
      map: |
        Bs#A
      pieces:
        B: {unit: sergeant}
        s: {unit: stalker, facing: west}
        A: {unit: captain}
      start: {turn: brood}
      dice: [1, 2, 5, 4]
      play: [assault s B, pass]
      expect: {B: {hits: 1}, s: {hits: 1}}
