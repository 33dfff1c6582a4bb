tactical:
  situations:
    a_round_starts_with_a_command_counter:
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {turn: command}
      dice: [4]
      expect: {command: 4, A: {points: 4}}

    a_sergeant_may_draw_again_and_must_keep_the_second:
      map: |
        A.
      pieces:
        A: {unit: sergeant}
      start: {turn: command}
      dice: [4, 2]
      play: [choose redraw, cannot choose redraw]
      expect: {command: 2}

    a_sergeant_may_keep_the_first_counter:
      map: |
        A.
      pieces:
        A: {unit: sergeant}
      start: {turn: command}
      dice: [2]
      play: [pass]
      expect: {command: 2}

    a_counter_of_1_is_drawn_again_without_asking:
      map: |
        A.
      pieces:
        A: {unit: sergeant}
      start: {turn: command}
      dice: [1, 5]
      play: [cannot choose redraw]
      expect: {command: 5}

    a_counter_of_6_is_kept_without_asking:
      map: |
        A.
      pieces:
        A: {unit: sergeant}
      start: {turn: command}
      dice: [6]
      play: [cannot choose redraw]
      expect: {command: 6}

    with_no_sergeant_there_is_no_second_draw:
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {turn: command}
      dice: [1]
      play: [cannot choose redraw]
      expect: {command: 1}

    two_sergeants_give_only_one_more_draw:
      map: |
        AB
      pieces:
        A: {unit: sergeant}
        B: {unit: hammer_sergeant}
      start: {turn: command}
      dice: [3, 2]
      play: [choose redraw, cannot choose redraw]
      expect: {command: 2}

    overspending_is_not_offered:
      map: |
        Ax
      pieces:
        A: {unit: marine, points: 0}
      start: {command: 1}
      play: [cannot overwatch A, step A x, cannot turn A north]
      expect: {command: 0}

    there_is_no_clock_unless_it_is_wanted:
      map: |
        A.
      pieces:
        A: {unit: sergeant}
      expect: {clock: 0}

    the_clock_gives_two_minutes:
      options: [clock]
      map: |
        A.
      pieces:
        A: {unit: marine}
      expect: {clock: 120}

    each_sergeant_adds_half_a_minute:
      options: [clock]
      map: |
        AB
      pieces:
        A: {unit: sergeant}
        B: {unit: hammer_sergeant}
      expect: {clock: 180}

    reinforcements_come_after_the_marines_turn:
      brood: scripted
      mission: trickle
      map: |
        A........+
      pieces:
        A: {unit: marine, facing: west}
      play: [end]
      expect: {blips: 2}

    the_last_number_of_reinforcements_stays:
      brood: scripted
      mission: trickle
      map: |
        A........+
      pieces:
        A: {unit: marine, facing: west}
      start: {round: 7}
      play: [end]
      expect: {blips: 1}

    unspent_command_points_last_into_the_broods_turn:
      brood: scripted
      map: |
        A.
      pieces:
        A: {unit: marine}
      start: {command: 3}
      play: [end]
      expect: {command: 3, A: {points: 0}}

    the_status_phase_removes_points_overwatch_guard_and_jams:
      brood: scripted
      map: |
        AB
      pieces:
        A: {unit: marine, overwatch: true, jammed: true}
        B: {unit: marine, guard: true}
      start: {turn: brood, command: 3}
      play: [end]
      expect: {command: 0, round: 2, A: {overwatch: false, jammed: false}, B: {guard: false}}

    the_status_phase_removes_flames_and_barriers:
      brood: scripted
      map: |
        PF.xy
      sections: |
        11123
      pieces:
        P: {unit: psion}
        F: {unit: flamer}
      play: [use P P barrier, choose y, shoot F x, end, end]
      expect: {flames: [], barriers: []}

    a_marine_is_finished_when_another_starts:
      map: |
        Ax
        By
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      play: [step A x, step B y, cannot turn A north]
      expect: {A: {points: 0}, B: {points: 3}}

    command_points_move_a_finished_marine_and_finish_nobody:
      map: |
        Axz
        By.
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      start: {command: 1}
      play: [step A x, step B y, step A z]
      expect: {A: {at: z}, B: {points: 3}, command: 0}

    command_points_make_up_what_an_action_lacks:
      map: |
        A.
      pieces:
        A: {unit: marine, points: 1}
      start: {command: 2}
      play: [overwatch A]
      expect: {A: {overwatch: true, points: 0}, command: 1}

    a_stalker_is_finished_when_another_starts:
      brood: scripted
      map: |
        A.xs
        ..yt
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [step s x, step t y, cannot turn s north]
      expect: {s: {points: 0}, t: {points: 5}}

    a_seen_action_lets_the_marines_pay_for_one_action:
      brood: scripted
      map: |
        A..xs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 3}
      dice: [1, 2]
      play: [step s x, shoot A s, cannot shoot A s]
      expect: {command: 2}

    each_seen_action_lets_them_pay_again:
      brood: scripted
      map: |
        A.yxs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 3}
      dice: [1, 2, 1, 6]
      play: [step s x, shoot A s, step s y, shoot A s]
      expect: {command: 1, s: dead}

    any_marine_may_take_the_action_that_another_saw:
      brood: scripted
      map: |
        BA..xs
      pieces:
        B: {unit: marine, facing: west}
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 2}
      play: [step s x, guard B]
      expect: {B: {guard: true}, command: 0}

    an_unseen_action_allows_nothing:
      brood: scripted
      map: |
        A..xs
      pieces:
        A: {unit: marine, facing: west}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 3}
      play: [step s x, cannot turn A north]
      expect: {command: 3}

    a_step_in_the_broods_turn_has_its_free_shot:
      brood: scripted
      map: |
        Ay..xs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      dice: [6, 1]
      play: [step s x, step A y, shoot A s]
      expect: {s: dead, command: 0}

    an_action_that_ends_in_its_death_was_still_seen:
      brood: scripted
      map: |
        As.t
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
      start: {turn: brood, command: 1}
      dice: [1, 1, 1, 6, 6, 1]
      play: [assault s A, shoot A t]
      expect: {s: dead, t: dead}

    hold_stops_the_questions_until_an_enemy_is_close:
      brood: scripted
      map: |
        Azyxs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood, command: 2}
      dice: [1, 2]
      play: [step s x, hold, step s y, cannot shoot A s, step s z, shoot A s]
      expect: {command: 1}
