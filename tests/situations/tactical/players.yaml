tactical:
  situations:
    a_player_commands_only_his_own_marines:
      players: 2
      map: |
        Ax
        By
      pieces:
        A: {unit: marine}
        B: {unit: marine, player: 2}
      play: [cannot step B y, step A x, end, cannot turn A north, step B y]
      expect: {player: 2, round: 1}

    the_players_share_the_command_points:
      players: 2
      map: |
        Ax
        By
      pieces:
        A: {unit: marine, points: 0}
        B: {unit: marine, player: 2, points: 0}
      start: {command: 2}
      play: [step A x, hand 2, step B y, cannot turn B north]
      expect: {command: 0}

    the_turn_can_be_handed_back:
      players: 2
      map: |
        Axz
        By.
      pieces:
        A: {unit: marine}
        B: {unit: marine, player: 2}
      play: [hand 2, hand 1, step A x]
      expect: {player: 1, B: {points: 4}}

    another_players_marine_finishes_yours:
      players: 2
      map: |
        Ax
        By
      pieces:
        A: {unit: marine}
        B: {unit: marine, player: 2}
      play: [step A x, hand 2, step B y]
      expect: {A: {points: 0}}

    the_turn_ends_when_every_player_has_ended_it:
      players: 2
      map: |
        A.
        B.
      pieces:
        A: {unit: marine}
        B: {unit: marine, player: 2}
      play: [end, end]
      expect: {round: 2}

    whoever_saw_the_action_is_asked_first_and_may_hand_it_on:
      brood: scripted
      players: 2
      map: |
        AB..xs
      pieces:
        A: {unit: marine, facing: west}
        B: {unit: marine, player: 2}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 2}
      play: [step s x, cannot guard A, hand 1, guard A]
      expect: {A: {guard: true}, command: 0}

    a_player_who_is_never_to_be_asked_is_not:
      brood: scripted
      ask: never
      map: |
        A..xs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 2}
      play: [step s x, cannot shoot A s]
      expect: {command: 2}

    honor_is_shared_but_for_the_marines_who_lived:
      brood: scripted
      mission: siege
      players: 2
      map: |
        ABC
      pieces:
        A: {unit: marine}
        B: {unit: marine, player: 2}
        C: {unit: marine, player: 2}
      start: {turn: brood, round: 2}
      play: [end]
      expect: {outcome: victory, honor: [4, 5]}
