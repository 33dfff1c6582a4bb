situations:
  stepping_into_a_section_flips_all_its_tokens:
    map: |
      Ay..x.z
    sections: |
      1222222
    pieces:
      A: {unit: trooper}
      x: {encounter: data}
      z: {encounter: lab}
    play: [move A y]
    expect: {face_up: [data, lab]}

  seeing_a_token_does_not_flip_it:
    map: |
      Ay..x
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      x: {encounter: data}
    play: [move A y]
    expect: {x: {face: down}}

  enemies_never_flip_tokens:
    map: |
      A.......x.s
    sections: |
      11111122233
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 2}
      x: {encounter: ambush}
    dice: [6]
    play: [end]
    expect: {x: {face: down}, s: {at: [6, 0]}}

  tokens_flip_before_fire_attacks_the_finder:
    map: |
      BAy.x
    sections: |
      11222
    pieces:
      A: {unit: trooper, hits: 1}
      B: {unit: trooper}
      x: {encounter: data}
    start: {burning: x}
    dice: [5, 3, 2, 4, 2]
    play: [move A y]
    expect: {A: dead, x: {face: up}}

  a_face_down_token_cannot_be_used:
    map: |
      Ax
    sections: |
      12
    pieces:
      A: {unit: trooper}
      x: {encounter: data}
    play: [cannot use A x]
