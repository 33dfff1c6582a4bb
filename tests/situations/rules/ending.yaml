situations:
  the_game_goes_on_while_a_marine_is_aboard:
    map: |
      B.Ae
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      e: {end: exit}
    play: [leave A]
    expect: {outcome: none}

  the_goal_met_is_a_victory:
    map: |
      m.Ae
    pieces:
      A: {unit: trooper}
      m: {marker: objective}
      e: {end: exit}
    start: {objectives_done: 3}
    scenario: recon
    play: [use A m, leave A]
    expect: {outcome: victory, honor: 3}

  getting_out_without_the_goal_is_a_withdrawal:
    map: |
      m.Ae
    pieces:
      A: {unit: trooper}
      m: {marker: objective}
      e: {end: exit}
    start: {objectives_done: 1}
    scenario: recon
    play: [leave A]
    expect: {outcome: withdrawal, honor: 0}

  nobody_out_is_a_defeat:
    map: |
      m.As
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      m: {marker: objective}
    start: {objectives_done: 1}
    scenario: recon
    dice: [2, 1, 6, 5, 1]
    play: [use A m, melee A s]
    expect: {outcome: defeat, honor: 3}

  each_objective_is_three_honor_to_the_squad_that_completed_it:
    map: |
      mA.Bn
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      m: {marker: objective}
      n: {marker: objective}
    players: 2
    scenario: recon
    play: [use A m, cannot use A n, end, use B n]
    expect: {honor: [3, 3]}

  the_most_kills_earn_one_honor_for_each_player:
    map: |
      s.AB.e
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      s: {unit: stalker}
      e: {end: exit}
    players: 2
    dice: [5, 3, 4, 2]
    play: [shoot A s, leave A, leave B]
    expect: {honor: [2, 0]}

  squads_tied_for_kills_each_earn_the_honor:
    map: |
      s.AB.t
      ##.
      ##e
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      s: {unit: stalker}
      t: {unit: stalker}
      e: {end: exit}
    players: 2
    dice: [5, 3, 4, 2, 5, 3, 4, 2]
    play: [shoot A s, leave A, shoot B t, leave B]
    expect: {honor: [2, 2]}

  no_kills_earn_no_honor:
    map: |
      AB.e
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      e: {end: exit}
    players: 2
    play: [leave A, leave B]
    expect: {honor: [0, 0], outcome: victory}
