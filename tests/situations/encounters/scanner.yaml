situations:
  the_scanner_flips_as_many_blips_or_tokens_as_its_die:
    map: |
      Ax
      .
      ...z.w.b
    sections: |
      11
      1
      22222222
    pieces:
      A: {unit: trooper}
      z: {encounter: data}
      w: {encounter: data}
      b: {blip: 1}
      x: {encounter: scanner, face: up}
    dice: [2]
    play: [use A x, choose z, choose b, cannot choose w]
    expect: {z: {face: up}, w: {face: down}, enemies: 1, x: {face: up}}

  the_scanner_may_flip_fewer_and_is_discarded_on_a_six:
    map: |
      Ax..z.w
    sections: |
      1122222
    pieces:
      A: {unit: trooper}
      z: {encounter: data}
      w: {encounter: data}
      x: {encounter: scanner, face: up}
    dice: [6]
    play: [use A x, choose z, pass]
    expect: {x: gone, w: {face: down}}

  a_scanned_token_takes_effect_for_the_scanners_squad:
    map: |
      Ax..zB
    sections: |
      112223
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      z: {encounter: victim}
      x: {encounter: scanner, face: up}
    players: 2
    dice: [1]
    play: [use A x, choose z]
    expect: {command: [1, 0]}

  a_scanned_ambush_waits:
    map: |
      Ax.y....z
    sections: |
      111222222
    pieces:
      A: {unit: trooper}
      z: {encounter: ambush}
      x: {encounter: scanner, face: up}
    dice: [1]
    play: [use A x, choose z]
    expect: {z: {face: up}, enemies: 0, threat: 0}

  a_scanned_ambush_springs_when_its_section_is_entered:
    map: |
      Ax.y....z
    sections: |
      111222222
    pieces:
      A: {unit: trooper}
      z: {encounter: ambush}
      x: {encounter: scanner, face: up}
    dice: [1, 3, 2, 1, 3, 3]
    play: [use A x, choose z, move A y]
    expect: {z: gone, enemies: 1, threat: 1}

  a_scanned_survivor_joins_the_scanners_squad:
    map: |
      Ax..z.y
    sections: |
      1122222
    pieces:
      A: {unit: trooper}
      z: {encounter: survivor}
      x: {encounter: scanner, face: up}
    dice: [1]
    play: [use A x, choose z, move z y]
    expect: {marines: 2, z: {at: y}}
