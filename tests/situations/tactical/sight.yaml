tactical:
  situations:
    the_arc_is_three_wide_then_five_then_seven:
      map: |
        ....
        ....
        ....
        A...
        ....
        ....
        ....
      pieces:
        A: {unit: marine}
      expect: {A: {sees: 15}}

    nothing_is_seen_beside_or_behind:
      map: |
        ..x
        .Ay
        ..z
      pieces:
        A: {unit: marine}
      expect: {A: {sees: [x, y, z]}}

    sight_has_no_limit:
      map: |
        A........................................s
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
      dice: [6, 1]
      play: [shoot A s]
      expect: {s: dead}

    a_wall_ends_sight:
      map: |
        Ax#y
      pieces:
        A: {unit: marine}
      expect: {A: {sees: [x]}}

    a_closed_door_is_seen_but_ends_sight:
      map: |
        AxDy
      pieces:
        A: {unit: marine}
      expect: {A: {sees: [x, D]}}

    an_open_door_does_not_end_sight:
      map: |
        Axy
      pieces:
        A: {unit: marine}
        x: {door: open}
      expect: {A: {sees: [x, y]}}

    a_friend_ends_sight:
      map: |
        AB.s
      pieces:
        A: {unit: marine}
        B: {unit: marine}
        s: {unit: stalker, facing: west}
      play: [cannot shoot A s]
      expect: {A: {sees: [B]}}

    an_enemy_ends_sight:
      map: |
        As.t
      pieces:
        A: {unit: marine}
        s: {unit: stalker, facing: west}
        t: {unit: stalker, facing: west}
      play: [cannot shoot A t]
      expect: {A: {sees: [s]}}

    a_corner_is_not_seen_round_from_afar:
      map: |
        Axy
        ##z
      pieces:
        A: {unit: marine}
      expect: {A: {sees: [x, y]}}

    a_corner_is_seen_round_from_next_to_it:
      map: |
        Axy
        ##z
        ##w
      pieces:
        A: {unit: marine}
      play: [step A x]
      expect: {A: {sees: [y, z]}}

    a_rooms_flanks_are_not_seen_from_the_corridor:
      map: |
        ##...
        Awxyz
        ##...
      pieces:
        A: {unit: marine}
      expect: {A: {sees: [w, x, y, z]}}

    a_rooms_flanks_are_seen_from_its_doorway:
      map: |
        ##...
        Aw...
        ##...
      pieces:
        A: {unit: marine}
      play: [step A w]
      expect: {A: {sees: 9}}

    sight_does_not_pass_between_a_wall_and_a_model:
      map: |
        AB
        #x
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      expect: {A: {sees: [B]}}
