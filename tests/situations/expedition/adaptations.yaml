situations:
  a_long_stride_is_seven_squares:
    map: A.z.............s
    pieces: {A: {unit: trooper}, s: {unit: stalker}}
    adaptations: long_stride
    dice: [6]
    play: [end]
    expect: {s: {at: z}}

  sentries_add_threat_at_the_start:
    map: A.
    pieces: {A: {unit: trooper}}
    adaptations: sentries
    from_the_start: true
    expect: {threat: 2}

  tripwires_add_threat_at_an_objective:
    map: Ax
    pieces: {A: {unit: trooper}, x: {encounter: objective, face: up}}
    adaptations: tripwires
    play: [use A x]
    expect: {threat: 1}

  blood_scent_adds_a_die_against_the_last_hit:
    map: As
    pieces: {A: {unit: trooper, melee: 1, hits_left: 1}, s: {unit: stalker, melee: 1}}
    adaptations: blood_scent
    dice: [1, 6, 3]
    play: [end]
    expect: {A: dead}

  a_low_profile_adds_a_defense_die_from_afar:
    map: A......s
    pieces: {A: {unit: trooper, weapon: {dice: 1}}, s: {unit: stalker, defense: 1}}
    adaptations: low_profile
    dice: [4, 1, 6]
    play: [shoot A s]
    expect: {s: {hits: 1}}

  two_hits_at_once_corrode:
    map: As
    pieces: {A: {unit: trooper, melee: 1}, s: {unit: stalker, melee: 2}}
    adaptations: caustic_wounds
    dice: [1, 6, 5]
    play: [melee A s]
    expect: {A: {statuses: [corroded]}}

  a_death_cry_adds_threat:
    map: BAs
    pieces: {A: {unit: trooper, melee: 1, hits_left: 1}, B: {unit: trooper}, s: {unit: stalker, melee: 1}}
    adaptations: death_cry
    dice: [1, 6]
    play: [melee A s]
    expect: {threat: 2}

  a_scorched_hide_adds_a_die_against_a_grenade:
    map: A..s
    pieces: {A: {unit: trooper}, s: {unit: stalker, defense: 1}}
    adaptations: scorched_hide
    dice: [4, 3, 2, 1, 6]
    play: [shoot A s with grenade]
    expect: {s: {hits: 1}}

  howling_costs_a_point_as_the_pool_breaks:
    map: A.D...............+
    pieces: {A: {unit: trooper}}
    adaptations: howling
    start: {threat: 2, command: 2}
    dice: [1]
    play: [end]
    expect: {command: 1}

  the_net_closes_from_round_eight:
    map: A.
    pieces: {A: {unit: trooper}}
    adaptations: closing_net
    start: {round: 7}
    dice: [6, 6]
    play: [end, end]
    expect: {threat: 3}
