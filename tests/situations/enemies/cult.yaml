situations:
  a_zealot_killed_nearby_burns_the_marine:
    text: How near dare we let it come?
    map: A.s
    pieces: {A: {unit: trooper, hits: 2, weapon: {dice: 2}}, s: {unit: zealot}}
    dice: [6, 5, 1, 5, 1, 1, 2, 2]
    play: [shoot A s]
    expect: {s: dead, A: {hits: 1}}

  a_zealot_killed_far_off_burns_its_friends:
    map: A......st
    pieces: {A: {unit: trooper, hits: 2}, s: {unit: zealot}, t: {unit: stalker}}
    dice: [6, 5, 1, 5, 1, 1, 2, 2]
    play: [shoot A s]
    expect: {t: dead, A: {hits: 2}}

  a_preacher_drives_those_near_it:
    text: Which do we shoot first?
    map: As...t
    pieces: {A: {unit: trooper, hits: 2}, s: {unit: stalker}, t: {unit: preacher}}
    dice: [4, 4, 1, 1, 1, 5]
    play: [melee A s]
    expect: {A: {hits: 1}, log: 4 4 against 1 1 1 5}

  a_marksman_backs_off_and_shoots:
    text: Who leaves the line to get it?
    map: A..s....x..
    pieces: {A: {unit: trooper, hits: 2}, s: {unit: marksman}}
    dice: [5, 1, 1, 2, 2, 6]
    play: [end]
    expect: {s: {at: x}, A: {hits: 1}}

  a_penitent_soaks_up_overwatch_for_a_stalker:
    text: Do we hold our fire?
    map: |
      A.................s.
                         t
    pieces: {A: {unit: trooper}, s: {unit: penitent}, t: {unit: stalker}}
    dice: [6, 5, 1, 2, 6]
    play: [overwatch A, end, shoot A s]
    expect: {s: {hits: 1}, t: {hits: 1}}

  the_prophets_doom_falls_on_whoever_stays_put:
    map: xBA.....s
    pieces: {A: {unit: trooper, hits: 2}, B: {unit: trooper, hits: 2}, s: {unit: prophet}}
    dice: [6, 5, 1, 1, 1, 2, 2, 6]
    play: [end, move B x, end]
    expect: {A: {hits: 1}, B: {hits: 2}}

  the_prophet_is_exalted_when_he_is_hurt:
    map: A.......s..
    pieces: {A: {unit: trooper}, s: {unit: prophet, hits_left: 4}}
    dice: [6, 1, 2, 2, 2]
    play: [shoot A s]
    expect: {s: {statuses: [exalted]}, enemy_units: [penitent, prophet]}
