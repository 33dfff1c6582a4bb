situations:
  a_shield_drone_shields_those_near_it:
    text: Which do we shoot first?
    map: A.......s.t
    pieces: {A: {unit: trooper}, s: {unit: scrubber}, t: {unit: shield_drone}}
    dice: [5, 4, 1, 1, 1, 6]
    play: [shoot A s]
    expect: {s: {hits: 1}, log: 5 4 against 1 1 1 6}

  a_fabricator_backs_away_and_builds_every_turn:
    text: Can we afford the detour?
    map: A#...s
    pieces: {A: {unit: trooper}, s: {unit: fabricator}}
    dice: [6, 6]
    play: [end, end]
    expect: {enemy_units: [fabricator, scrubber, scrubber]}

  a_fabricator_runs_out_of_parts:
    map: A#..........s
    pieces: {A: {unit: trooper}, s: {unit: fabricator}}
    start: {exhausted: blips}
    dice: [6, 6, 6, 6, 6, 6, 6]
    play: [end, end, end, end, end, end, end]
    expect: {enemies: 7}

  an_arc_mine_stuns_whoever_stays_near_it:
    map: x.BA..s
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: arc_mine}}
    dice: [6, 1, 1, 1, 1, 2, 2, 6]
    play: [end, move B x, end, guard A, cannot guard A]
    expect: {enemies: 0, A: {statuses: [stunned]}, B: {statuses: []}}

  a_loader_shoves_whoever_it_hits:
    map: x.As
    pieces: {A: {unit: trooper, hits: 2}, s: {unit: loader}}
    dice: [2, 2, 5, 1, 1, 1]
    play: [melee A s]
    expect: {A: {at: x, hits: 1}}

  the_overseer_aims_its_beam_at_one_marine:
    map: |
      A.s.B
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: overseer}}
    dice: [6]
    play: [end]
    expect: {marked: [A, "1,0"]}

  the_overseers_beam_forks_when_it_is_hurt:
    map: A.s.B
    pieces: {A: {unit: trooper, weapon: {dice: 2}}, B: {unit: trooper}, s: {unit: overseer, hits_left: 4}}
    dice: [6, 1, 2, 2, 2, 6]
    play: [shoot A s, end]
    expect: {s: {statuses: [overloaded]}, marked: [A, "1,0", "3,0", B]}
