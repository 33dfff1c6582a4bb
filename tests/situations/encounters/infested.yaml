situations:
  a_nest_adds_three_threat_and_stays:
    map: |
      Ay.x
    sections: |
      1222
    pieces:
      A: {unit: trooper}
      x: {encounter: infested}
    play: [move A y]
    expect: {threat: 3, x: {face: up}}

  a_nest_has_defense_three_and_one_hit_and_is_then_no_entry_point:
    map: |
      A..x
    pieces:
      A: {unit: trooper}
      x: {encounter: infested, face: up}
    start: {threat: 2}
    dice: [5, 3, 4, 2, 1, 1]
    play: [shoot A x, end]
    expect: {x: gone, threat: 3, blips: 0, enemies: 0}

  a_face_down_nest_is_no_entry_point:
    map: |
      A..x
    sections: |
      1122
    pieces:
      A: {unit: trooper}
      x: {encounter: infested}
    start: {threat: 2}
    dice: [1]
    play: [end]
    expect: {threat: 3, enemies: 0}
