situations:
  a_cache_turns_into_supplies_and_adds_five_threat:
    scenario: survival
    map: |
      Ax.o
    sections: |
      abbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    play:
      - move A x
    expect: {face_up: [supplies], threat: 5, objectives: 0}

  three_rounds_do_not_hold_a_cache:
    scenario: survival
    map: |
      Ax.o
    sections: |
      abbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    dice: [6, 6, 6]
    play:
      - move A x
      - end
      - end
      - end
    expect: {objectives: 0}

  four_rounds_hold_a_cache:
    scenario: survival
    map: |
      Ax.o
    sections: |
      abbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    dice: [6, 6, 6, 6]
    play:
      - move A x
      - end
      - end
      - end
      - end
    expect: {objectives: 1, honor: 3, outcome: none}

  survival_goes_on_when_the_last_cache_is_held:
    scenario: survival
    map: |
      Aoxp
    sections: |
      abbc
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
      p: {marker: objective}
    dice: [6, 6, 6, 6, 6]
    play:
      - move A x
      - end
      - move A p
      - end
      - end
      - end
      - end
    expect: {objectives: 2, outcome: none}

  survival_is_won_by_getting_out_with_every_cache_held:
    scenario: survival
    map: |
      eA.
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    start: {objectives_done: 2}
    play: [leave A]
    expect: {outcome: victory}

  the_finder_of_a_cache_is_the_squad_that_completes_it:
    scenario: survival
    players: 2
    map: |
      ABxo
    sections: |
      aabb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, player: 2}
      o: {marker: objective}
    dice: [6, 6, 6, 6, 6, 6, 6, 6]
    play:
      - end
      - move B x
      - end
      - end
      - end
      - end
      - end
      - end
      - end
    expect: {honor: [0, 3]}

  another_squad_completes_the_cache_of_one_that_has_gone:
    scenario: survival
    players: 2
    map: |
      eBAxo
    sections: |
      aaabb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, player: 2}
      e: {end: exit}
      o: {marker: objective}
    dice: [6, 6, 6, 6]
    play:
      - move A x
      - leave A
      - end
      - end
      - end
      - end
    expect: {honor: [0, 3]}

  leaving_before_the_count_is_up_completes_nothing:
    scenario: survival
    map: |
      eAxo
    sections: |
      aabb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {marker: objective}
    start: {objectives_done: 1}
    play:
      - move A x
      - leave A
    expect: {objectives: 1, outcome: withdrawal}
