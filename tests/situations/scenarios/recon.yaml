situations:
  recon_is_won_by_every_objective_and_a_marine_out:
    scenario: recon
    map: |
      eA.o.p
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {marker: objective}
      p: {marker: objective}
    start: {objectives_done: 2}
    dice: [6]
    play:
      - use A o
      - use A p
      - end
      - leave A
    expect: {A: exited, objectives: 4, honor: 6, outcome: victory}

  recon_with_an_objective_left_is_a_withdrawal:
    scenario: recon
    map: |
      eA.o.p
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {marker: objective}
      p: {marker: objective}
    play:
      - use A o
      - leave A
    expect: {honor: 3, outcome: withdrawal}

  recon_with_every_objective_and_nobody_out_is_a_defeat:
    scenario: recon
    map: |
      As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    start: {objectives_done: 2}
    dice: [6, 6, 6, 1, 1]
    play:
      - end
    expect: {A: dead, outcome: defeat}

  recon_goes_on_while_a_marine_is_aboard:
    scenario: recon
    map: |
      eAB
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
    start: {objectives_done: 2}
    play:
      - leave A
    expect: {A: exited, outcome: none}

  a_recon_objective_is_completed_only_from_inside_its_section:
    scenario: recon
    map: |
      Aox
    sections: |
      abb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    play:
      - cannot use A o
      - move A x
      - use A o
    expect: {objectives: 1, A: {actions: 0}}
