situations:
  entering_the_section_frees_the_captive_and_completes_the_objective:
    scenario: rescue
    map: |
      A.x.o
    sections: |
      aabbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    play:
      - move A x
    expect: {objectives: 1, honor: 3, marines: 2, A: {actions: 1}}

  standing_outside_the_section_frees_nobody:
    scenario: rescue
    map: |
      Axo
    sections: |
      aab
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
    play:
      - move A x
    expect: {objectives: 0, marines: 1}

  rescue_is_won_when_all_are_freed_and_one_of_them_is_out:
    scenario: rescue
    map: |
      eAxo
    sections: |
      aabb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {marker: objective}
    start: {objectives_done: 2}
    play:
      - move A x
      - leave A
      - leave 3,0
    expect: {outcome: victory, honor: 4}

  rescue_is_only_a_withdrawal_with_a_captive_still_locked_up:
    scenario: rescue
    map: |
      eAxo
    sections: |
      aabb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      o: {marker: objective}
    play:
      - move A x
      - leave A
      - leave 3,0
    expect: {outcome: withdrawal}

  rescue_is_only_a_withdrawal_if_no_captive_gets_out:
    scenario: rescue
    map: |
      eA
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
    start: {objectives_done: 2}
    play:
      - leave A
    expect: {outcome: withdrawal}
