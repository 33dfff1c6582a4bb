situations:
  each_player_picks_one_marine_to_wake_and_a_tile_is_laid_under_him:
    scenario: unconscious
    from_the_start: true
    map: |
      e.
    pieces:
      e: {end: exit}
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, asleep: true, at: [8, 8]}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, asleep: true, at: [15, 15]}
    tiles: room_one_end
    tokens: [bogus, bogus]
    play:
      - choose B
      - guard B
    expect: {A: {asleep: true}, B: {asleep: false, actions: 1}, sections: [corridor, room]}

  a_single_square_is_laid_under_a_waker_when_no_tile_fits:
    scenario: unconscious
    from_the_start: true
    map: |
      e.
    pieces:
      e: {end: exit}
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, asleep: true, at: [8, 8]}
    start: {exhausted: tiles}
    expect: {A: {asleep: false}, floor: 3}

  each_sleeper_wakes_on_a_six_as_a_later_turn_starts:
    scenario: unconscious
    map: |
      A.B.C
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, asleep: true}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, asleep: true}
    dice: [6, 5, 6]
    play:
      - end
      - guard C
    expect: {B: {asleep: true}, C: {asleep: false, actions: 1}}

  a_sleeper_who_comes_round_off_the_floor_gets_a_tile:
    scenario: unconscious
    map: |
      A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, asleep: true, at: [9, 9]}
    tiles: room_one_end
    tokens: [bogus, bogus]
    dice: [6, 6]
    play:
      - end
      - guard B
    expect: {sections: [corridor, room]}

  a_marine_wakes_a_sleeper_in_his_section_with_one_action:
    scenario: unconscious
    map: |
      Ax..B
    sections: |
      abbbb
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, asleep: true}
    play:
      - cannot use A A wake
      - cannot guard B
      - move A x
      - use A A wake
    expect: {A: {actions: 0}, B: {asleep: false}}

  enemies_ignore_and_pass_sleepers:
    scenario: unconscious
    map: |
      A.....xB.s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, asleep: true}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 3}
    dice: [6]
    play:
      - end
    expect: {s: {at: [3, 0]}, B: {hits: 2}}

  the_game_goes_on_while_only_sleepers_are_aboard:
    scenario: unconscious
    map: |
      eA.B
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, asleep: true}
      e: {end: exit}
    dice: [6]
    play:
      - leave A
      - end
    expect: {outcome: none, round: 2}

  half_the_marines_out_win_unconscious_with_one_honor_each:
    scenario: unconscious
    map: |
      eABCs
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      e: {end: exit}
    dice: [6, 6, 6, 1, 1]
    play:
      - leave A
      - leave B
      - end
    expect: {honor: 2, outcome: victory}

  one_of_three_out_of_unconscious_is_a_withdrawal:
    scenario: unconscious
    map: |
      eA#BsC
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      e: {end: exit}
    dice: [6, 6, 6, 1, 1, 6, 6, 6, 1, 1]
    play:
      - leave A
      - end
    expect: {honor: 1, outcome: withdrawal}
