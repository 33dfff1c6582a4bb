situations:
  a_one_in_a_shot_into_a_fuel_dump_sets_it_off:
    map: |
      A..xs
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: fuel_dump, face: up}
    dice: [2, 1, 4, 3, 5, 3, 2, 4, 2]
    play: [shoot A s]
    expect: {s: dead, x: gone, burning: 1, A: {hits: 2}}

  a_six_in_a_shot_out_of_a_fuel_dump_sets_it_off:
    map: |
      xA..s
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: fuel_dump, face: up}
    dice: [6, 2, 4, 3, 5, 3, 2, 4, 2]
    play: [shoot A s]
    expect: {s: dead, x: gone, burning: 1, A: {hits: 1}}

  other_shots_leave_a_fuel_dump_alone:
    map: |
      A..xs
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: fuel_dump, face: up}
    dice: [3, 2, 6, 1]
    play: [shoot A s]
    expect: {x: {face: up}, burning: 0}

  melee_leaves_a_fuel_dump_alone:
    map: |
      xAs
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: fuel_dump, face: up}
    dice: [6, 1, 4, 3, 1]
    play: [melee A s]
    expect: {x: {face: up}}

  a_fuel_fire_goes_out_when_the_enemy_turn_ends:
    map: |
      A..xs
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: fuel_dump, face: up}
    dice: [2, 1, 4, 3, 5, 3, 2, 4, 2, 6]
    play: [shoot A s, end]
    expect: {burning: 0}

  a_shot_that_the_explosion_brings_about_does_not_set_it_off_again:
    map: |
      Ax.s..b
    sections: |
      1111222
    pieces:
      A: {unit: trooper, weapon: {dice: 2}}
      s: {unit: stalker}
      b: {blip: 1}
      x: {encounter: fuel_dump, face: up}
    dice: [2, 1, 6, 6, 3, 2, 1, 6, 6, 1, 1, 6, 5, 1, 1, 6]
    play: [overwatch A, overwatch A, end, shoot A s, shoot A b]
    expect: {enemies: 0, x: gone}
