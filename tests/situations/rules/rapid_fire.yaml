situations:
  one_action_fires_twice_within_range_six:
    map: |
      A.....s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 4, 3, 5, 3, 4, 2]
    play: [burst A s]
    expect: {s: dead, A: {actions: 1}}

  there_is_no_rapid_fire_at_range_seven:
    map: |
      A......s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2]
    play: [cannot burst A s, shoot A s]
    expect: {s: dead}

  rapid_fire_may_take_two_targets:
    map: |
      s..A..t
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker}
    dice: [5, 3, 4, 2, 5, 3, 4, 2]
    play: [burst A s t]
    expect: {s: dead, t: dead, A: {actions: 1}}

  both_targets_must_be_within_range_six:
    map: |
      s..A......t
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker}
    play: [cannot burst A s t, cannot burst A t s]

  other_weapons_fire_once_an_action:
    map: |
      A..s
    pieces:
      A: {unit: trooper, weapon: {dice: 2}}
      s: {unit: stalker}
    play: [cannot burst A s]

  the_first_shot_of_a_turn_never_jams:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [3, 3, 5, 4]
    play: [shoot A s]
    expect: {A: {jammed: false}}

  the_second_shot_jams_on_a_double_and_still_counts:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 4, 3, 5, 5, 4, 3]
    play: [burst A s]
    expect: {s: dead, A: {jammed: true}}

  a_second_action_jams_on_a_double_too:
    map: |
      A.......s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 4, 3, 3, 3, 5, 4]
    play: [shoot A s, shoot A s]
    expect: {A: {jammed: true}}

  a_jam_in_a_burst_loses_its_second_shot:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 4, 3, 3, 3, 5, 4]
    play: [shoot A s, burst A s]
    expect: {A: {jammed: true}}

  only_rapid_fire_weapons_jam:
    map: |
      A..s
    pieces:
      A: {unit: trooper, weapon: {dice: 2}}
      s: {unit: stalker}
    dice: [2, 1, 4, 3, 3, 3, 5, 4]
    play: [shoot A s, shoot A s]
    expect: {A: {jammed: false}}

  the_enemy_turn_counts_its_shots_apart:
    map: |
      A........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 4, 3, 5, 5, 4, 3, 6]
    play: [shoot A s, overwatch A, end]
    expect: {s: dead, A: {jammed: false}}

  each_turn_has_its_own_first_shot:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 0}
    dice: [2, 1, 4, 3, 6, 3, 3, 5, 4]
    play: [shoot A s, end, shoot A s]
    expect: {A: {jammed: false}}
