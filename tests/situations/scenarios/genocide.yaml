situations:
  killing_the_last_enemy_wins_genocide_at_once:
    scenario: genocide
    map: |
      A..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    start: {exhausted: blips}
    dice: [6, 5, 1, 1]
    play:
      - shoot A s
    expect: {outcome: victory, honor: 1}

  genocide_goes_on_while_the_supply_holds_a_blip:
    scenario: genocide
    map: |
      A..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    blips: [1]
    start: {exhausted: blips}
    dice: [6, 5, 1, 1]
    play:
      - shoot A s
    expect: {outcome: none}

  genocide_goes_on_while_the_pool_has_somewhere_to_land:
    scenario: genocide
    map: |
      A..sD
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    start: {exhausted: blips, threat: 1}
    dice: [6, 5, 1, 1]
    play:
      - shoot A s
    expect: {outcome: none}

  an_enemy_that_can_never_reach_a_marine_counts_as_beaten:
    scenario: genocide
    map: |
      A..s#t
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      t: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    start: {exhausted: blips}
    dice: [6, 5, 1, 1]
    play:
      - shoot A s
    expect: {outcome: victory}

  the_pool_is_placed_without_a_roll_once_the_supply_is_empty:
    scenario: genocide
    map: |
      A#############
      .............+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    blips: [1]
    start: {exhausted: blips}
    play:
      - end
    expect: {threat: 0, blips: 1, outcome: none}

  the_pool_is_rolled_for_while_the_supply_lasts:
    scenario: genocide
    map: |
      A#############
      .............+
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
    blips: [1, 1, 1, 1, 1]
    start: {exhausted: blips}
    dice: [6]
    play:
      - end
    expect: {threat: 2, blips: 0}

  used_blips_are_not_reshuffled_in_genocide:
    scenario: genocide
    map: |
      A###############
      x.............b.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      b: {blip: 1}
    start: {exhausted: blips}
    play:
      - move A x
      - move A A
      - end
    expect: {threat: 0, blips: 0, enemies: 1}

  genocide_is_lost_with_the_last_marine:
    scenario: genocide
    map: |
      As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    start: {exhausted: blips}
    dice: [6, 6, 6, 1, 1]
    play:
      - end
    expect: {outcome: defeat}

  leaving_by_an_airlock_does_not_win_genocide:
    scenario: genocide
    map: |
      xA..s
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      x: {encounter: airlock, face: up}
    start: {exhausted: blips}
    play:
      - use A x leave
    expect: {outcome: withdrawal}
