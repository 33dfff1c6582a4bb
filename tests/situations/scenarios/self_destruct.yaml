situations:
  the_reactor_is_not_rolled_for_before_an_objective_is_done:
    scenario: self_destruct
    map: |
      A.o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    dice: [6]
    play:
      - end
    expect: {counters: {countdown: 0}}

  a_three_and_one_objective_start_no_countdown:
    scenario: self_destruct
    map: |
      A.o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    dice: [6, 3]
    play:
      - use A o
      - end
    expect: {counters: {countdown: 0}}

  a_three_and_two_objectives_start_the_countdown:
    scenario: self_destruct
    map: |
      A.op
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
      p: {marker: objective}
    dice: [6, 3]
    play:
      - use A o
      - use A p
      - end
    expect: {counters: {countdown: 3}}

  the_hulk_still_stands_two_rounds_into_the_countdown:
    scenario: self_destruct
    map: |
      A.o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    dice: [6, 4, 6, 6]
    play:
      - use A o
      - end
      - end
      - end
    expect: {A: {hits: 2}, outcome: none}

  all_aboard_die_three_rounds_into_the_countdown:
    scenario: self_destruct
    map: |
      A.o#s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      o: {marker: objective}
    dice: [6, 4, 6, 6, 6]
    play:
      - use A o
      - end
      - end
      - end
      - end
    expect: {A: dead, s: dead, kills: 1, honor: 4, outcome: defeat}

  one_marine_out_before_the_blast_is_a_victory:
    scenario: self_destruct
    map: |
      eBA.o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {marker: objective}
    dice: [6, 4, 6, 6, 6]
    play:
      - use A o
      - leave B
      - end
      - end
      - end
      - end
    expect: {A: dead, B: exited, outcome: victory}

  the_hulk_blows_all_the_same_when_the_marines_leave_early:
    scenario: self_destruct
    map: |
      eA.o#sb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      b: {blip: 3}
      e: {end: exit}
      o: {marker: objective}
    play:
      - use A o
      - leave A
    expect: {s: dead, kills: 1, outcome: victory}

  leaving_with_no_objective_done_blows_nothing:
    scenario: self_destruct
    map: |
      eA.o#s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      e: {end: exit}
      o: {marker: objective}
    play:
      - leave A
    expect: {s: {hits: 1}, kills: 0, outcome: withdrawal}

  the_last_objective_before_the_countdown_takes_the_kills:
    scenario: self_destruct
    players: 2
    map: |
      ABopq#s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, player: 2}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      o: {marker: objective}
      p: {marker: objective}
      q: {marker: objective}
    dice: [6, 6, 3, 6, 6, 6, 6, 6, 6]
    play:
      - use A o
      - end
      - use B p
      - end
      - use A q
      - end
      - end
      - end
      - end
      - end
      - end
    expect: {kills: [0, 1], honor: [6, 5], outcome: defeat}
