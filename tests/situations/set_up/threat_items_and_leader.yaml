scenarios:
  stirred:
    name: Stirred
    goal: [get_out: one]
    setup:
      threat:
        at_start: {base: 2, per_extra_player: 3}
        each_round: {base: 1, per_extra_player: 2}
      items: {supplies: 2}
    patch:
      tables:
        solo: {threat: {at_start: {per_player: 1}}}
        pair: {threat: {at_start: {per_player: 1}}}
  escorted:
    name: Escorted
    goal: [kill_leader]
    setup:
      supply: {leader_among_first: 1}
      leader: {hits: {per_player: 2}, escort: 4}

situations:
  the_starting_threat_of_the_table_and_the_scenario_add_up:
    scenario: stirred
    from_the_start: true
    map: A..
    pieces: {A: {unit: trooper}}
    expect: {threat: 3, items: [supplies, supplies], tokens: 0}

  each_squad_has_its_items_and_an_extra_player_adds_threat:
    scenario: stirred
    players: 2
    from_the_start: true
    map: A.B
    pieces: {A: {unit: trooper}, B: {unit: trooper, player: 2}}
    expect: {threat: 7, items: [supplies, supplies, supplies, supplies]}

  a_starting_item_that_is_used_up_stays_out_of_the_discards:
    scenario: stirred
    from_the_start: true
    map: A..
    pieces: {A: {unit: trooper, hits: 3, hits_left: 1}}
    play: [use A t1 heal]
    expect: {A: {hits: 2}, items: [supplies], discards: []}

  a_squad_starts_with_no_item_that_an_option_has_taken_away:
    scenario: stirred
    options: jamming_signal
    from_the_start: true
    map: A..
    pieces: {A: {unit: trooper}}
    expect: {items: []}

  more_threat_each_round_rolls_no_more_dice:
    scenario: stirred
    players: 2
    map: A.B
    pieces: {A: {unit: trooper}, B: {unit: trooper, player: 2}}
    dice: [6, 6]
    play: [end, end]
    expect: {threat: 5}

  a_squad_that_is_gone_brings_no_threat:
    scenario: stirred
    players: 2
    map: A..
    pieces: {A: {unit: trooper}}
    dice: [6]
    play: [end]
    expect: {threat: 2}

  the_whole_escort_finds_room_in_a_corridor:
    scenario: escorted
    map: |
      A########
      x....b...
    pieces: {A: {unit: trooper}, b: {blip: 0}}
    play: [move A x]
    expect: {enemy_units: [stalker, stalker, stalker, stalker, tyrant]}
