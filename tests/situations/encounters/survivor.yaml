situations:
  a_survivor_joins_as_a_trooper_with_one_hit:
    map: |
      Ay.x.z
    sections: |
      122222
    pieces:
      A: {unit: trooper}
      x: {encounter: survivor}
    play: [move A y, move x z]
    expect: {marines: 2, x: {unit: trooper, hits: 1, at: z}}

  a_survivor_alive_at_the_end_is_one_honor:
    map: |
      Ay.x.e
    sections: |
      122222
    pieces:
      A: {unit: trooper}
      x: {encounter: survivor}
      e: {end: exit}
    play: [move A y, leave A, leave x]
    expect: {honor: 1, outcome: victory}

  a_dead_survivor_is_no_honor:
    map: |
      eAy.xs
    sections: |
      112222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: survivor}
      e: {end: exit}
    dice: [2, 1, 6, 5, 1]
    play: [move A y, leave A, melee x s]
    expect: {honor: 0, x: dead}
