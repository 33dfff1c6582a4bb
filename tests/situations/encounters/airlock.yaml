situations:
  the_airlock_kills_enemies_that_lose_and_stays:
    map: |
      Ax.s.t
    sections: |
      122222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 3}
      t: {unit: stalker}
      x: {encounter: airlock, face: up}
    dice: [5, 3, 4, 2, 6, 1]
    play: [use A x vent]
    expect: {s: dead, t: {hits: 1}, x: {face: up}, A: {hits: 2}}

  a_marine_who_loses_to_the_airlock_has_left_the_hulk:
    map: |
      Ax.B
    sections: |
      1222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: airlock, face: up}
    dice: [5, 3, 4, 2]
    play: [use A x vent]
    expect: {B: exited, command: 0}

  the_airlock_rolls_against_its_user_too:
    map: |
      B.Ax
    sections: |
      1122
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: airlock, face: up}
    dice: [5, 3, 4, 2]
    play: [use A x vent]
    expect: {A: exited, B: {hits: 2}}

  a_marine_may_leave_by_the_airlock_on_purpose:
    map: |
      B.Ax
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: airlock, face: up}
    play: [use A x leave]
    expect: {A: exited, x: {face: up}}

  leaving_by_the_airlock_counts_as_getting_out:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: airlock, face: up}
    scenario: recon
    play: [use A x leave]
    expect: {outcome: withdrawal}

  the_airlock_flips_a_blip_for_its_defense_dice:
    map: |
      Ax
      #.
      #..b
    sections: |
      12
      #2
      #222
    pieces:
      A: {unit: trooper}
      x: {encounter: airlock, face: up}
      b: {blip: 1}
    dice: [5, 3, 4, 2]
    play: [use A x vent]
    expect: {blips: 0, enemies: 0}
