situations:
  a_barricade_has_defense_three_and_three_hits:
    map: |
      A..x
    pieces:
      A: {unit: trooper}
      x: {encounter: barricade, face: up}
    dice: [6, 5, 4, 2, 1, 5, 3, 4, 2, 1]
    play: [shoot A x, shoot A x]
    expect: {x: gone}

  a_barricade_never_hits_back:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: barricade, face: up}
    dice: [2, 1, 6, 5, 4]
    play: [melee A x]
    expect: {A: {hits: 2}, x: {hits: 3}}

  a_barricade_takes_no_extra_hit_from_melee:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: barricade, face: up}
    dice: [5, 3, 4, 2, 1]
    play: [melee A x]
    expect: {x: {hits: 2}}

  a_barricade_blocks_movement:
    map: |
      A.x.y
    pieces:
      A: {unit: trooper}
      x: {encounter: barricade, face: up}
    play: [cannot move A y, cannot move A x]

  a_shot_across_a_barricade_meets_one_more_defense_die:
    map: |
      A.x.s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: barricade, face: up}
    dice: [5, 3, 4, 2, 6]
    play: [shoot A s]
    expect: {s: {hits: 1}}

  a_barricade_is_no_cover_from_an_attacker_next_to_it:
    map: |
      Ax..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: barricade, face: up}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {s: dead}

  a_barricade_covers_marines_too:
    map: |
      Ax..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, weapon: {dice: 2}}
      x: {encounter: barricade, face: up}
    dice: [5, 3, 4, 2, 6, 5, 3, 4, 2, 6, 6]
    play: [end]
    expect: {A: {hits: 2}}

  in_a_room_a_barricade_replaces_the_farthest_door:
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
      x: {encounter: barricade}
      d: {end: door}
      f: {end: door}
    tiles: [straight_3]
    tokens: [bogus]
    play: [move A y]
    expect: {x: {at: d}, doors: [f, [10, 1]]}

  in_a_room_with_no_free_end_a_barricade_stays_put:
    map: |
      ##...
      Ay.x.
      ##...
    sections: |
      ##222
      12222
      ##222
    pieces:
      A: {unit: trooper}
      x: {encounter: barricade}
    play: [move A y]
    expect: {x: {at: x}}
