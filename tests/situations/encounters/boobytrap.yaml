situations:
  the_finder_rolls_his_defense_dice_for_a_boobytrap:
    map: |
      Ay.x
    sections: |
      1222
    pieces:
      A: {unit: trooper, defense: 3}
      x: {encounter: boobytrap}
    dice: [2, 6, 3]
    play: [move A y]
    expect: {x: {face: up}, A: {hits: 2}}

  a_one_sets_off_the_boobytrap_against_all_in_the_section:
    map: |
      BAy.xs
    sections: |
      112222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: boobytrap}
    dice: [1, 4, 5, 3, 2, 4, 2, 4, 3]
    play: [guard A, move A y]
    expect: {x: gone, A: {hits: 1}, s: dead, B: {hits: 2}}

  an_enemy_sets_off_a_boobytrap:
    map: |
      A.....x.s
    sections: |
      111112223
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: boobytrap, face: up}
    dice: [1, 4, 5, 3, 2, 4, 2, 6]
    play: [end]
    expect: {x: gone, s: dead}

  moving_within_the_section_does_not_trip_a_boobytrap:
    map: |
      A.xy
    pieces:
      A: {unit: trooper}
      x: {encounter: boobytrap, face: up}
    play: [move A y]
    expect: {x: {face: up}}

  a_one_in_a_shot_into_the_section_sets_off_a_boobytrap:
    map: |
      A..xs
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: boobytrap, face: up}
    dice: [2, 1, 4, 3, 5, 3, 2, 4, 2]
    play: [shoot A s]
    expect: {x: gone, s: dead}

  a_six_in_a_shot_into_the_section_sets_off_a_boobytrap:
    map: |
      A..xs
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: boobytrap, face: up}
    dice: [6, 2, 6, 3, 5, 3, 2, 4, 2]
    play: [shoot A s]
    expect: {x: gone, s: dead}

  other_shots_leave_a_boobytrap_alone:
    map: |
      A..xs
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: boobytrap, face: up}
    dice: [3, 2, 6, 1]
    play: [shoot A s]
    expect: {x: {face: up}}

  a_shot_out_of_the_section_leaves_a_boobytrap_alone:
    map: |
      xA..s
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: boobytrap, face: up}
    dice: [2, 1, 4, 3]
    play: [shoot A s]
    expect: {x: {face: up}}

  a_face_down_boobytrap_ignores_shots:
    map: |
      A..xs
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: boobytrap}
    dice: [2, 1, 4, 3]
    play: [shoot A s]
    expect: {x: {face: down}}

  a_blip_that_enters_is_flipped_to_roll_for_the_boobytrap:
    map: |
      A
      .
      ....x.b
    sections: |
      1
      1
      1111211
    pieces:
      A: {unit: trooper}
      x: {encounter: boobytrap, face: up}
      b: {blip: 1}
    dice: [6, 1, 4, 5, 3, 2, 4, 2]
    play: [end]
    expect: {x: gone, blips: 0, enemies: 0}

  flames_that_burn_a_trap_on_their_way_to_another_section_set_it_off:
    map: |
      A.x.y
      ##B##
    sections: |
      12223
      ##2##
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2, traits: [burn]}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      x: {encounter: boobytrap, face: up}
    dice: [4, 1, 2, 5, 2, 2, 3, 3]
    play: [shoot A y]
    expect: {x: gone, B: {hits: 1}}

  flames_with_no_1_or_6_burn_a_trap_quietly:
    map: A.x.B
    sections: "12222"
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2, traits: [burn]}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      x: {encounter: boobytrap, face: up}
    dice: [4, 3, 2]
    play: [shoot A x]
    expect: {x: gone, B: {hits: 2}}
