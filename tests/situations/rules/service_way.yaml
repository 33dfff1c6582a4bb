situations:
  a_closed_hulk_with_no_exit_gets_a_service_way:
    map: |
      A
      x..+
    pieces:
      A: {unit: trooper}
      m: {marker: exit, at: [14, 1]}
    tokens: [data, data]
    service_way: true
    start: {exhausted: tiles}
    scenario: recon
    play: [move A x]
    expect: {sections: 3, floor: 15, tokens: 2, face_up: [], exits: 1, openings: [[13, 1]]}

  a_service_way_reaches_an_objective_that_nothing_could_grow_to:
    map: |
      #A
      ex..+
    pieces:
      A: {unit: trooper}
      e: {end: exit}
      m: {marker: objective, at: [11, 1]}
    tokens: [data]
    service_way: true
    start: {exhausted: tiles}
    scenario: recon
    play: [move A x]
    expect: {floor: 12, tokens: 2, markers: 0, face_up: [objective], openings: [[10, 1]]}

  there_is_no_service_way_while_a_connection_is_left:
    map: |
      A
      x..+
      .
      ..D
    pieces:
      A: {unit: trooper}
      m: {marker: exit, at: [14, 1]}
    service_way: true
    start: {exhausted: tiles}
    scenario: recon
    play: [move A x]
    expect: {sections: 2, markers: 1}

  there_is_no_service_way_where_nothing_is_lacking:
    map: |
      #A
      ex..+
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    service_way: true
    start: {exhausted: tiles}
    scenario: recon
    play: [move A x]
    expect: {sections: 2, openings: []}

  a_service_way_joins_the_part_that_holds_the_exit:
    map: |
      A
      x..+######..e
    sections: |
      1
      1111######222
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    tokens: [data]
    service_way: true
    start: {exhausted: tiles}
    scenario: recon
    play:
      - move A x
      - move A 6,1
    expect: {floor: 14, tokens: 1, A: {at: [6, 1]}}

  a_death_may_call_for_a_service_way:
    map: |
      B...####As.D
    sections: |
      1111####2222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker}
      m: {marker: objective, at: [-4, 0]}
    service_way: true
    scenario: recon
    start: {exhausted: tiles}
    dice: [2, 1, 6, 5, 1]
    play: [melee A s]
    expect: {A: dead, markers: 0, face_up: [objective]}

  a_departure_may_call_for_a_service_way:
    map: |
      B..e####D.Af
    sections: |
      1111####2222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      e: {end: exit}
      f: {end: exit}
      m: {marker: objective, at: [1, 4]}
    service_way: true
    scenario: recon
    start: {exhausted: tiles}
    play: [leave A]
    expect: {A: exited, markers: 0, face_up: [objective]}

  a_marine_who_teleports_into_a_closed_part_gets_a_service_way:
    map: |
      eAx####y.
    pieces:
      A: {unit: trooper}
      e: {end: exit}
      x: {encounter: teleporter, face: up}
      y: {encounter: teleporter, face: up}
    service_way: true
    options: deep_hulk
    tokens: [data]
    play: [use A x]
    expect: {A: {at: y}, floor: 9}
