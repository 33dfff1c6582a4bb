situations:
  a_sentry_gun_shoots_its_finder_with_three_dice:
    map: |
      Ay..x
    sections: |
      12222
    pieces:
      A: {unit: trooper}
      x: {encounter: sentry_gun}
    dice: [5, 3, 2, 4, 2]
    play: [move A y]
    expect: {A: {hits: 1}, x: {hits: 3, counters: {markers: 2}}}

  a_sentry_gun_jams_on_any_double_and_the_shot_counts:
    map: |
      Ay..x
    sections: |
      12222
    pieces:
      A: {unit: trooper}
      x: {encounter: sentry_gun}
    dice: [5, 2, 2, 4, 3]
    play: [move A y]
    expect: {A: {hits: 1}, x: {jammed: true}}

  a_jammed_sentry_gun_spends_its_marker_to_unjam:
    map: |
      BAzy..x
    sections: |
      1122222
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: sentry_gun}
    dice: [3, 2, 2, 4, 3, 1, 2, 3]
    play: [move A y, move B z]
    expect: {B: {hits: 2}, x: {jammed: false, counters: {markers: 1}}}

  a_sentry_gun_with_no_marker_holds_its_fire:
    map: |
      Ay..x
    sections: |
      12222
    pieces:
      A: {unit: trooper}
      x: {encounter: sentry_gun, face: up}
    play: [move A y]
    expect: {A: {hits: 2}}

  a_sentry_gun_refills_to_its_hits_and_keeps_its_markers:
    map: |
      A...x
    sections: |
      12222
    pieces:
      A: {unit: trooper}
      x: {encounter: sentry_gun, face: up}
    dice: [5, 3, 4, 2, 1, 6]
    play: [shoot A x, end]
    expect: {x: {hits: 2, counters: {markers: 2}}}

  a_sentry_gun_shoots_an_enemy_that_enters:
    map: |
      A#x....s
    sections: |
      1#222333
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: sentry_gun, face: up}
    dice: [5, 3, 2, 4, 2, 6]
    play: [end]
    expect: {s: dead, kills: 0}

  enemies_attack_a_sentry_gun_which_has_melee_one:
    map: |
      A.......x..s
    sections: |
      111111222222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: sentry_gun, face: up}
    dice: [5, 2, 1, 4, 3, 2, 1, 3, 6]
    play: [end]
    expect: {x: {hits: 1}, s: {at: [9, 0]}}

  a_sentry_gun_has_defense_three_and_three_hits_and_is_nobodys_kill:
    map: |
      A...x
    sections: |
      12222
    pieces:
      A: {unit: trooper}
      x: {encounter: sentry_gun, face: up}
    dice: [6, 5, 4, 2, 1, 5, 3, 4, 2, 1]
    play: [shoot A x, shoot A x]
    expect: {x: dead, kills: 0, command: 0}

  a_sentry_gun_hits_back_with_one_die:
    map: |
      Ax
    pieces:
      A: {unit: trooper}
      x: {encounter: sentry_gun, face: up}
    dice: [2, 1, 6]
    play: [melee A x]
    expect: {A: {hits: 1}}
