tactical:
  situations:
    in_a_shared_turn_a_friends_marine_does_not_finish_yours:
      options: shared_turn
      players: 2
      map: &rows |
        Axz
        Byw
      pieces: &pair
        A: {unit: marine}
        B: {unit: marine, player: 2}
      play: [cannot hand 2, step A x, step B y, step A z]
      expect: {A: {points: 2}, B: {points: 3}}

    in_a_shared_turn_a_marine_stays_on_command_points_while_a_friend_acts:
      options: shared_turn
      players: 2
      map: *rows
      pieces: *pair
      start: {command: 2}
      play: [command A, step B y, step A x, step B w, release 1, step A z]
      expect: {A: {points: 3}, B: {points: 2}, command: 1}

    in_a_shared_turn_a_step_keeps_its_shot_while_a_friend_acts:
      options: shared_turn
      players: 2
      map: |
        Ax.s
        By..
      pieces:
        A: {unit: marine}
        B: {unit: marine, player: 2}
        s: {unit: stalker}
      dice: [6, 6]
      play: [step A x, step B y, shoot A s]
      expect: {s: dead, A: {points: 3}}

    in_a_shared_turn_the_brood_waits_for_every_player:
      options: shared_turn
      players: 2
      map: *rows
      pieces: *pair
      play: [end 2, cannot step B y, cannot end 2, step A x]
      expect: {round: 1, A: {points: 3}, B: {points: 0}}
