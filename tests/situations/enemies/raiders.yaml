situations:
  a_looter_robs_a_marine_and_runs:
    text: Can we catch it?
    map: As.....x.......
    pieces: {A: {unit: trooper}, s: {unit: looter}, t: {encounter: supplies, held_by: A}}
    dice: [6]
    play: [end]
    expect: {t: {held_by: s}, s: {at: x, statuses: [laden]}}

  a_looter_that_is_shot_drops_what_it_took:
    map: As.....x.......
    pieces: {A: {unit: trooper}, s: {unit: looter}, t: {encounter: supplies, held_by: A}}
    dice: [6, 6, 5, 1, 2]
    play: [end, shoot A s]
    expect: {s: dead, t: {at: x}}

  a_looter_that_is_not_caught_gets_away:
    map: As......................
    pieces: {A: {unit: trooper}, s: {unit: looter}, t: {encounter: supplies, held_by: A}}
    dice: [6, 6, 6]
    play: [end, end, end]
    expect: {enemies: 0, t: gone, log: gets away}

  a_looter_cannot_get_away_with_what_the_mission_needs:
    scenario: toxin
    map: As......................
    pieces: {A: {unit: trooper}, s: {unit: looter}, t: {encounter: canister, held_by: A}}
    dice: [6, 6, 6]
    play: [end, end, end]
    expect: {enemies: 0, face_up: [canister]}

  a_saboteur_walks_off_to_tap_an_objective:
    map: A.s.....xt
    pieces: {A: {unit: trooper}, s: {unit: saboteur}, t: {marker: objective}}
    scenario: recon
    start: {honor: 2}
    dice: [6]
    play: [end]
    expect: {s: {at: x}, honor: 1, threat: 2}

  a_sharpshooter_hits_whoever_steps_into_its_line:
    map: |
      A.x.......s
      B..
    pieces: {A: {unit: sergeant, hits: 2, command: 2}, B: {unit: trooper, hits: 2}, s: {unit: sharpshooter}}
    dice: [6, 1, 1, 5, 1, 1, 1, 1, 2, 2, 6]
    play: [end, move B x, end]
    expect: {A: {hits: 2}, B: {hits: 1}}

  the_corsair_calls_a_broadside:
    map: ...A......s
    pieces: {A: {unit: trooper}, s: {unit: corsair}}
    dice: [6]
    play: [end]
    expect: {marked: ["1,0", "2,0", A, "4,0", "5,0"]}

  the_corsair_is_desperate_when_she_is_hurt:
    map: A.......s..
    pieces: {A: {unit: trooper}, s: {unit: corsair, hits_left: 4}}
    dice: [6, 1, 2, 2, 2]
    play: [shoot A s]
    expect: {s: {statuses: [desperate]}, enemy_units: [corsair, raider]}

  a_saboteur_is_at_each_objective_as_it_is_found:
    scenario: recon
    enemies: raiders
    map: A+
    pieces: {A: {unit: trooper}, o: {marker: objective, at: [4, 0]}}
    start: {turn: command, exhausted: tokens}
    tiles: straight_4
    play: []
    expect: {enemy_units: [saboteur]}
