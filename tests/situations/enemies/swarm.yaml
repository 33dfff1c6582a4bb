situations:
  two_lurkers_wait_round_the_corner:
    text: Do we go in first?
    map: |
      A.....
           s
           t
    pieces: {A: {unit: trooper}, s: {unit: lurker}, t: {unit: lurker}}
    dice: [6]
    play: [end]
    expect: {s: {at: "5,1"}, t: {at: "5,2"}}

  three_lurkers_come_together:
    map: |
      A.................
                       s
                       t
                       u
    pieces: {A: {unit: trooper}, s: {unit: lurker}, t: {unit: lurker}, u: {unit: lurker}}
    dice: [6]
    play: [end]
    expect: {s: {at: "6,0"}, t: {at: "7,0"}, u: {at: "8,0"}}

  a_spitter_corrodes_whoever_holds_the_corridor:
    text: Do we give up this corridor?
    map: x.BA......s
    pieces: {A: {unit: trooper, hits: 2}, B: {unit: trooper, hits: 2}, s: {unit: spitter}}
    dice: [6, 5, 1, 1, 1, 2, 2, 6]
    play: [end, move B x, end]
    expect: {A: {hits: 1, statuses: [corroded]}, B: {hits: 2, statuses: []}}

  a_snatcher_drags_a_marine_off:
    text: Do we go after him?
    map: BA.s..xy..
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: snatcher, melee: 0}}
    dice: [6]
    play: [end, cannot guard A]
    expect: {A: {at: x, statuses: [seized]}, s: {at: y}}

  a_friend_beside_him_frees_a_seized_marine:
    map: BA.s.x....
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: snatcher, melee: 0}}
    dice: [6, 6]
    play: [end, move B x, end]
    expect: {A: {statuses: []}}

  a_seized_marine_gets_free_by_himself_in_the_end:
    map: A.s.......
    pieces: {A: {unit: trooper}, s: {unit: snatcher, melee: 0}}
    dice: [6, 6, 6]
    play: [end, end, end, guard A]
    expect: {A: {statuses: [], guard: 1}}

  a_burrower_marks_a_square_behind_the_squad:
    text: Who watches the rear?
    map: .x.BA......s
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: burrower}}
    dice: [6]
    play: [end]
    expect: {marked: [x], s: {statuses: [buried]}}

  a_burrower_comes_up_into_the_rear_guards_overwatch:
    map: .x.BA......s
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: burrower}}
    dice: [6, 6, 6, 5, 1]
    play: [end, overwatch B, end]
    expect: {s: dead, B: {kills: 1}}

  the_matriarch_warns_of_her_sweep:
    map: x.A.s
    pieces: {A: {unit: trooper}, s: {unit: matriarch}}
    dice: [6]
    play: [end]
    expect: {marked: ["1,0", A, "3,0", s]}

  the_matriarch_is_enraged_when_she_is_hurt:
    map: A.......s..
    pieces: {A: {unit: trooper}, s: {unit: matriarch, hits_left: 6}}
    dice: [6, 1, 2, 2, 2, 6, 1, 2, 2, 2]
    play: [shoot A s, shoot A s]
    expect: {s: {hits: 4, statuses: [enraged]}, enemy_units: [matriarch, skitter, skitter]}
