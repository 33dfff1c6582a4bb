tactical:
  situations:
    a_fresh_marine_acts_on_command_points_and_finishes_nobody:
      map: |
        Axz
        By.
      pieces: &pair
        A: {unit: marine}
        B: {unit: marine}
      start: {command: 2}
      play: [step A x, command B, step B y, step A z]
      expect: {A: {at: z, points: 2}, B: {at: y, points: 4}, command: 1}

    his_own_points_pay_again_once_another_marine_has_acted:
      map: |
        Axz
        Byw
      pieces: *pair
      start: {command: 2}
      play: [command B, step B y, step A x, cannot release, step B w]
      expect: {A: {points: 0}, B: {points: 3}, command: 1}

    his_own_points_pay_again_once_he_is_released:
      map: |
        A..
        Byw
      pieces: *pair
      start: {command: 2}
      play: [command B, step B y, release, step B w]
      expect: {B: {points: 3}, command: 1}

    his_own_points_pay_again_once_the_command_points_are_gone:
      map: |
        A..
        Byw
      pieces: *pair
      start: {command: 1}
      play: [command B, step B y, cannot command B, step B w]
      expect: {B: {points: 3}, command: 0}

    his_own_points_do_not_make_up_what_the_command_points_lack:
      map: |
        A.
        B.
      pieces: *pair
      start: {command: 1}
      play: [command B, cannot overwatch B]
      expect: {B: {points: 4}, command: 1}

    a_step_on_command_points_has_its_free_shot:
      map: |
        Ax..
        By.s
      pieces:
        A: {unit: marine}
        B: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {command: 1}
      dice: [6, 1]
      play: [step A x, command B, step B y, shoot B s]
      expect: {s: dead, A: {points: 3}, B: {points: 4}}

    acting_on_command_points_alone_ends_with_the_turn:
      brood: scripted
      map: |
        A.
        By
      pieces: *pair
      start: {command: 2}
      dice: [3]
      play: [command B, end, end, step B y]
      expect: {B: {points: 3}, command: 3}
