situations:
  each_squad_starts_with_one_canister:
    scenario: toxin
    players: 2
    from_the_start: true
    map: |
      ABC
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      C: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}, player: 2}
    play:
      - choose B
    expect: {items: [canister, canister]}

  a_canister_is_heavy:
    scenario: toxin
    map: |
      A...xz
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      c: {encounter: canister, held_by: A}
    play:
      - cannot move A z
      - move A x
    expect: {A: {at: x}}

  one_action_does_not_poison_a_vent:
    scenario: toxin
    map: |
      A..o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
      c: {encounter: canister, held_by: A}
    play:
      - use A o
    expect: {objectives: 0}

  two_actions_poison_a_vent_and_use_up_the_canister:
    scenario: toxin
    map: |
      BA..o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
      c: {encounter: canister, held_by: A}
    play:
      - cannot use B o
      - use A o
      - use A o
    expect: {objectives: 1, honor: 3, c: gone, outcome: none}

  the_last_vent_wins_toxin_at_once:
    scenario: toxin
    map: |
      A..o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      o: {marker: objective}
      c: {encounter: canister, held_by: A}
    start: {objectives_done: 1}
    play:
      - use A o
      - use A o
    expect: {outcome: victory}

  a_canister_drops_where_its_bearer_dies:
    scenario: toxin
    map: |
      B#.As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      c: {encounter: canister, held_by: A}
    dice: [6, 6, 6, 1, 1, 6]
    play:
      - end
    expect: {A: dead, c: {at: A}}

  a_canister_stays_behind_when_its_bearer_leaves:
    scenario: toxin
    map: |
      eAB
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      e: {end: exit}
      c: {encounter: canister, held_by: A}
    play:
      - leave A
    expect: {c: {at: e}}

  picking_up_a_canister_is_one_action_and_slows_the_new_bearer:
    scenario: toxin
    map: |
      cA...xz
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      c: {encounter: canister, face: up}
    play:
      - use A c
      - cannot move A z
      - move A x
    expect: {c: {held_by: A}, A: {actions: 0}}

  handing_over_a_canister_is_one_action_and_frees_the_legs:
    scenario: toxin
    map: |
      BA.....x
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      c: {encounter: canister, held_by: A}
    play:
      - use A c hand_over
      - move A x
    expect: {c: {held_by: B}, A: {at: x, actions: 0}}

  supplies_may_be_discarded_for_another_canister:
    scenario: toxin
    map: |
      A.
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 2}}
      z: {encounter: supplies, held_by: A}
    play:
      - use A z canister
    expect: {items: [canister], A: {actions: 2}}

  a_vent_uses_up_one_of_the_bearers_canisters_and_nobody_elses:
    scenario: toxin
    map: BA.o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      B: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      o: {marker: objective}
      b: {encounter: canister, held_by: B}
      c: {encounter: canister, held_by: A}
      d: {encounter: canister, held_by: A}
    play: [use A o, use A o]
    expect: {b: {held_by: B}, c: gone, d: {held_by: A}}

  a_squad_is_sent_a_canister_on_its_third_turn_without_one:
    scenario: toxin
    map: A.o
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6}
      o: {marker: objective}
    dice: [6, 6, 6]
    play: [end, cannot use A o, end, cannot use A o, end, use A o, use A o]
    expect: {objectives: 1, items: []}
