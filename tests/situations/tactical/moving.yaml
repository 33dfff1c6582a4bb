tactical:
  situations:
    a_marine_steps_forward_for_1_straight_or_diagonally:
      map: |
        Ax.
        ..y
      pieces:
        A: {unit: marine}
      play: [step A x, step A y]
      expect: {A: {at: y, points: 2, facing: east}}

    a_marine_steps_backward_for_2_straight_or_diagonally:
      map: |
        .xA
        y..
      pieces:
        A: {unit: marine}
      play: [step A x, step A y]
      expect: {A: {at: y, points: 0, facing: east}}

    a_marine_cannot_step_sideways:
      map: |
        A
        x
      pieces:
        A: {unit: marine}
      play: [cannot step A x]
      expect: {A: {at: A}}

    a_marine_turns_a_quarter_for_1_and_never_a_half:
      map: |
        A.
      pieces:
        A: {unit: marine}
      play: [cannot turn A west, turn A south, turn A west]
      expect: {A: {facing: west, points: 2}}

    a_marine_has_no_free_turn:
      map: |
        Ax
      pieces:
        A: {unit: marine}
      play: [cannot step A x facing south]
      expect: {A: {at: A}}

    a_stalker_steps_forward_and_sideways_for_1:
      brood: scripted
      map: |
        A.xs
        ..y.
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [step s x, step s y]
      expect: {s: {at: y, points: 4, facing: west}}

    a_stalker_steps_backward_for_2:
      brood: scripted
      map: |
        A.sx
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [step s x]
      expect: {s: {points: 4, facing: west}}

    a_stalker_turns_a_quarter_or_a_half_for_1:
      brood: scripted
      map: |
        A.s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [turn s east, turn s north]
      expect: {s: {points: 4, facing: north}}

    a_stalker_turns_for_free_after_a_step:
      brood: scripted
      map: |
        A.xs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [cannot step s x facing east, step s x facing north]
      expect: {s: {points: 5, facing: north}}

    a_stalker_that_turns_before_a_backward_step_saves_a_point:
      brood: scripted
      map: |
        A.sx
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      start: {turn: brood}
      play: [step s x facing north]
      expect: {s: {points: 5, facing: north}}

    a_blip_steps_any_way_for_1_and_has_no_facing:
      brood: scripted
      map: |
        A#xb.
        ##.yz
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood}
      play: [cannot turn b north, step b x, step b y, step b z]
      expect: {b: {at: z, points: 3}}

    nothing_passes_through_a_piece:
      brood: scripted
      map: |
        ABx
        #sb
      pieces:
        A: {unit: marine}
        B: {unit: marine}
        s: {unit: stalker, facing: west}
        b: {blip: 1}
      play: [cannot step A B, cannot step A x, end, cannot step s b, cannot step b s]
      expect: {A: {at: A}}

    nothing_passes_through_a_closed_door:
      brood: scripted
      map: |
        ADs
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      play: [cannot step A D, end, cannot step s D]
      expect: {A: {at: A}}

    a_diagonal_may_pass_one_wall:
      map: |
        A.
        #x
      pieces:
        A: {unit: marine}
      play: [step A x]
      expect: {A: {at: x}}

    a_diagonal_may_pass_one_model:
      map: |
        AB
        .x
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      play: [step A x]
      expect: {A: {at: x}}

    no_diagonal_passes_between_two_walls:
      map: |
        A#
        #x
      pieces:
        A: {unit: marine}
      play: [cannot step A x]
      expect: {A: {at: A}}

    no_diagonal_passes_between_a_wall_and_a_model:
      map: |
        AB
        #x
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      play: [cannot step A x]
      expect: {A: {at: A}}

    no_diagonal_passes_between_two_models:
      map: |
        As
        Bx
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        B: {unit: marine}
      play: [cannot step A x]
      expect: {A: {at: A}}

    a_closed_door_counts_as_wall_beside_a_diagonal:
      map: |
        AD
        #x
      pieces:
        A: {unit: marine}
      play: [cannot step A x, open A D, step A x]
      expect: {A: {at: x}}

    a_door_is_worked_from_any_of_three_front_squares_for_1:
      map: |
        .x
        Ay
        .z
      pieces:
        A: {unit: marine}
        x: {door: closed}
        y: {door: closed}
        z: {door: open}
      play: [open A x, open A y, close A z]
      expect: {doors: [z], A: {points: 1}}

    a_door_beside_or_behind_is_out_of_reach:
      map: |
        xA
        .y
      pieces:
        A: {unit: marine}
        x: {door: closed}
        y: {door: closed}
      play: [cannot open A x, cannot open A y]
      expect: {doors: [x, y]}

    a_stalker_works_only_the_doors_to_its_front:
      brood: scripted
      map: |
        A#xsy
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        x: {door: closed}
        y: {door: closed}
      start: {turn: brood}
      play: [cannot open s y, open s x]
      expect: {doors: [y], s: {points: 5}}

    a_blip_works_any_door_next_to_it:
      brood: scripted
      map: |
        A#xby
      pieces:
        A: {unit: marine}
        b: {blip: 1}
        x: {door: closed}
        y: {door: open}
      start: {turn: brood}
      play: [open b x, close b y]
      expect: {doors: [y], b: {points: 4}}

    a_door_cannot_close_on_a_piece:
      map: |
        ABx
      pieces:
        A: {unit: marine}
        B: {unit: marine}
        x: {door: open}
      play: [step B x, step A B, cannot close A x]
      expect: {doors: []}

    stepping_off_at_an_exit_is_final:
      map: |
        .A>#B
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      play: [step A >, leave A, cannot turn A north]
      expect: {A: exited}

    a_marine_backs_out_of_an_exit_for_2:
      map: |
        >A.B
      pieces:
        A: {unit: marine, points: 3}
        B: {unit: marine}
      start: {command: 2}
      play: [step A >, leave A]
      expect: {A: exited, command: 1}

    an_entry_is_no_exit:
      map: |
        .A+
      pieces:
        A: {unit: marine}
      play: [step A +, cannot leave A]
      expect: {A: {at: +}}

    a_blip_cannot_leave_by_an_exit:
      brood: scripted
      map: |
        A#.b>
      pieces:
        A: {unit: marine}
        b: {blip: 1}
      start: {turn: brood}
      play: [step b >, cannot leave b]
      expect: {blips: 1}

    the_brood_leaves_only_where_the_mission_lets_it:
      brood: scripted
      mission: drill
      map: |
        A.s>
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: east}
      start: {turn: brood}
      play: [step s >, cannot leave s]
      expect: {s: {at: '>'}}
