situations:
  the_mending_tank_costs_the_next_turn:
    map: xA.
    pieces: {A: {unit: trooper, hits: 2, hits_left: 1}, x: {encounter: mending_tank, face: up}}
    dice: [6, 6]
    play: [use A x, end, cannot guard A, end, guard A]
    expect: {A: {hits: 2, statuses: [mended]}, x: gone}

  the_fever_spreads_to_a_neighbour:
    map: xAB.C
    pieces: {A: {unit: trooper}, B: {unit: trooper}, C: {unit: trooper}, x: {encounter: fever_ward, face: up}}
    dice: [6]
    play: [use A x, end]
    expect: {honor: 2, B: {statuses: [feverish]}, C: {statuses: []}}

  the_fever_burns_itself_out:
    map: xAB
    pieces: {A: {unit: trooper}, B: {unit: trooper}, x: {encounter: fever_ward, face: up}}
    dice: [6, 6, 6, 6]
    play: [use A x, end, end, end, end]
    expect: {A: {statuses: []}, B: {statuses: []}}

  shot_ether_tanks_put_out_all_who_are_near:
    map: A....x.s.t
    pieces:
      A: {unit: trooper, weapon: {dice: 1}}
      s: {unit: stalker}
      t: {unit: stalker}
      x: {encounter: ether_tanks, face: up}
    dice: [4]
    play: [shoot A x]
    expect: {s: {statuses: [out_cold]}, t: {statuses: []}, A: {statuses: []}, x: gone}

  a_dart_stops_an_enemy_though_it_does_not_hurt:
    map: xA...s
    pieces: {A: {unit: trooper}, s: {unit: stalker, defense: 1}, x: {encounter: orderlys_cabinet, face: up}}
    dice: [1, 6, 6]
    play: [use A x, shoot A s with dart_gun, end]
    expect: {s: {at: "5,0"}, log: Stalker s is out cold}

  a_dart_only_stuns_the_leader:
    enemies: brood
    map: xA...s
    pieces: {A: {unit: trooper}, s: {unit: tyrant, defense: 1}, x: {encounter: orderlys_cabinet, face: up}}
    dice: [1, 6]
    play: [use A x, shoot A s with dart_gun]
    expect: {s: {statuses: [stunned]}}
