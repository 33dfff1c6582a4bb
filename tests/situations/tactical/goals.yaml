tactical:
  situations:
    burning_every_place_wins_in_the_status_phase:
      mission: torching
      map: |
        F.x
        ..y
      sections: |
        112
        113
      pieces:
        F: {unit: flamer}
      play: [shoot F x, shoot F y, end]
      expect: {outcome: victory, honor: 4}

    victory_waits_for_the_status_phase:
      mission: torching
      map: |
        F.x
        ..y
      sections: |
        112
        113
      pieces:
        F: {unit: flamer}
      play: [shoot F x, shoot F y]
      expect: {outcome: none}

    burning_is_lost_with_the_last_of_the_fuel:
      mission: torching
      map: |
        F.x
        ..y
      sections: |
        112
        113
      pieces:
        F: {unit: flamer, shots: 1}
      play: [shoot F x, end]
      expect: {outcome: defeat, honor: 0}

    holding_out_is_not_yet_won_a_round_early:
      mission: siege
      map: |
        A.
      pieces:
        A: {unit: marine}
      play: [end]
      expect: {outcome: none, round: 2}

    holding_out_is_won_as_its_round_ends:
      mission: siege
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {round: 2}
      play: [end]
      expect: {outcome: victory}

    holding_out_is_lost_with_the_last_marine:
      brood: scripted
      mission: siege
      map: |
        As
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, round: 2}
      dice: [6, 1, 1, 1]
      play: [assault s A]
      expect: {outcome: defeat}

    getting_enough_marines_out_wins:
      mission: breakout
      map: |
        BA>
      pieces:
        B: {unit: marine}
        A: {unit: marine}
      play: [step A >, leave A, step B A, step B >, leave B]
      expect: {outcome: victory, honor: 5}

    getting_out_is_lost_once_too_few_are_left:
      brood: scripted
      mission: breakout
      map: |
        B.As>
      pieces:
        B: {unit: marine}
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      dice: [6, 1, 1, 1]
      play: [assault s A, end]
      expect: {B: {hits: 1}, outcome: defeat}

    too_few_out_is_a_withdrawal:
      mission: breakout
      map: |
        .A>
      pieces:
        A: {unit: marine}
      play: [step A >, leave A]
      expect: {outcome: withdrawal}

    a_marginal_victory_waits_while_a_major_one_can_be_had:
      mission: sortie
      map: |
        B.A>
      pieces:
        B: {unit: marine}
        A: {unit: marine}
      play: [step A >, leave A, end]
      expect: {outcome: none}

    one_out_and_the_other_dead_is_a_marginal_victory:
      brood: scripted
      mission: sortie
      map: |
        sB.A>
      pieces:
        s: {unit: stalker, facing: east}
        B: {unit: marine}
        A: {unit: marine}
      dice: [6, 1, 1, 1]
      play: [step A >, leave A, end, assault s B]
      expect: {outcome: victory, honor: 4, log: marginal victory}

    both_out_is_a_major_victory:
      mission: sortie
      map: |
        BA>
      pieces:
        B: {unit: marine}
        A: {unit: marine}
      play: [step A >, leave A, step B A, step B >, leave B]
      expect: {honor: 8, log: major victory}

    bringing_the_object_out_wins:
      mission: salvage
      map: |
        Ao>
      pieces:
        A: {unit: marine}
        o: {object: relic}
      play: [step A o, step A >, leave A]
      expect: {outcome: victory}

    leaving_without_the_object_does_not:
      mission: salvage
      map: |
        oA>
      pieces:
        o: {object: relic}
        A: {unit: marine}
      play: [step A >, leave A]
      expect: {outcome: withdrawal}

    a_stalker_that_carries_the_object_off_ends_the_mission:
      brood: scripted
      mission: salvage
      map: |
        A#so>
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
        o: {object: relic}
      start: {turn: brood}
      play: [step s o, step s >, leave s, end]
      expect: {outcome: defeat}

    one_enemy_out_is_within_the_cordons_limit:
      brood: scripted
      mission: cordon
      map: |
        A#.s>
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
      start: {turn: brood, round: 2}
      play: [step s >, leave s, end]
      expect: {outcome: victory}

    two_enemies_out_break_the_cordon:
      brood: scripted
      mission: cordon
      map: |
        A#ts>
      pieces:
        A: {unit: marine}
        t: {unit: stalker, facing: east}
        s: {unit: stalker, facing: east}
      start: {turn: brood}
      play: [step s >, leave s, step t s, step t >, leave t, end]
      expect: {outcome: defeat}

    killing_the_leader_wins:
      mission: hunt
      map: |
        G.s
      pieces:
        G: {unit: gunner}
        s: {unit: tyrant, facing: west}
      dice: [5, 5, 1]
      play: [shoot G s, end]
      expect: {outcome: victory}

    enough_kills_win:
      mission: cull
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {kills: 2}
      dice: [6, 1]
      play: [shoot A s, end]
      expect: {outcome: victory}

    a_mission_ends_with_its_last_round:
      mission: cull
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {round: 2}
      play: [end]
      expect: {outcome: defeat}

    a_missions_own_action_counts_towards_its_goal:
      mission: repairs
      map: |
        Ax
      pieces:
        A: {unit: marine}
      start: {command: 1}
      play: [cannot use A A mend, step A x, use A A mend, use A A mend, end]
      expect: {outcome: victory, counters: {valves: 2}}
