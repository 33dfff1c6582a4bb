situations:
  a_jammed_squad_keeps_one_command_point:
    options: jamming_signal
    from_the_start: true
    map: |
      A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, move: 6, weapon: {dice: 2}, command: 3}
    dice: [6, 6, 5]
    expect: {command: 1}

  a_jammer_cannot_be_taken:
    options: jamming_signal
    map: |
      Aj
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      j: {encounter: supplies, face: up}
    play:
      - cannot use A j
    expect: {items: []}

  a_jammer_has_one_die_and_one_hit_and_its_loss_raises_the_limit_by_one:
    options: jamming_signal
    map: |
      A.j
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, move: 6, weapon: {dice: 2}, command: 3}
      j: {encounter: supplies, face: up}
    dice: [3, 1, 2, 6, 6, 6, 6]
    play:
      - shoot A j
      - end
      - guard A
    expect: {j: gone, command: 2}

  only_the_squad_that_destroys_a_jammer_gains_by_it:
    options: jamming_signal
    players: 2
    map: |
      BA.j
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, move: 6, weapon: {dice: 2}, player: 2, command: 3}
      j: {encounter: supplies, face: up}
    dice: [3, 1, 2, 6, 6, 6]
    play:
      - shoot A j
      - end
      - guard B
    expect: {command: [0, 1]}
