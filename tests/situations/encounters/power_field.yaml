situations:
  a_power_field_starts_on_and_stops_shots:
    map: |
      Ay.x.s
    sections: |
      122222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: power_field}
    play: [move A y, cannot shoot A s]
    expect: {x: {switched_on: true}}

  a_power_field_that_is_off_lets_shots_and_models_by:
    map: |
      Ax.ys
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: power_field, face: up}
    start: {command: 1}
    dice: [5, 3, 4, 2]
    play: [use A x, shoot A s, command A, move A y]
    expect: {s: dead, A: {at: y, hits: 2}}

  a_power_field_can_be_switched_on_again:
    map: |
      Ax.
    pieces:
      A: {unit: trooper}
      x: {encounter: power_field, face: up}
    play: [use A x, use A x]
    expect: {x: {switched_on: true}}

  a_power_field_attacks_a_marine_who_steps_on_it:
    map: |
      A.x.y
    pieces:
      A: {unit: trooper}
      x: {encounter: power_field, face: up}
    dice: [5, 3, 2, 4, 2]
    play: [move A y]
    expect: {A: {at: y, hits: 1}}

  a_power_field_attacks_an_enemy_who_steps_on_it:
    map: |
      A...x.s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: power_field, face: up}
    dice: [5, 3, 2, 4, 2, 6]
    play: [end]
    expect: {s: dead}

  a_power_field_has_defense_three_and_one_hit:
    map: |
      A..x
    pieces:
      A: {unit: trooper}
      x: {encounter: power_field, face: up}
    dice: [5, 3, 4, 2, 1]
    play: [shoot A x]
    expect: {x: gone}

  a_power_field_does_not_block_sight:
    map: |
      A
      y.x.b
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
      x: {encounter: power_field, face: up}
    play: [move A y]
    expect: {enemies: 1}

  enemies_go_round_a_live_power_field:
    map: |
      A.......x.s
      #######.#.
      #######...
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 2}
      x: {encounter: power_field, face: up}
    dice: [6]
    play: [end]
    expect: {s: {at: [8, 2]}}

  in_a_room_a_power_field_replaces_the_farthest_door:
    map: |
      ###...
      Ay..x..d
      ###...
      ####.
      ####f
    sections: |
      ###222
      12222222
      ###222
      ####2
      ####2
    pieces:
      A: {unit: trooper}
      x: {encounter: power_field}
      d: {end: door}
      f: {end: door}
    tiles: [straight_3]
    tokens: [bogus]
    play: [move A y]
    expect: {x: {at: d}}

  a_way_round_the_field_must_leave_a_step_to_get_out_with:
    map: |
      A.f.e
      #...#
    pieces:
      A: {unit: trooper}
      f: {encounter: power_field, face: up}
      e: {end: exit}
    dice: [3, 2, 1, 6, 5]
    play: [leave A]
    expect: {A: exited}
