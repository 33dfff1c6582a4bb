situations:
  overwatch_fires_when_an_enemy_steps_in_sight:
    map: |
      A.........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2, 6]
    play: [overwatch A, end]
    expect: {s: dead, kills: 1}

  overwatch_fires_once_beyond_range_six:
    map: |
      A...................s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 4, 3, 6]
    play: [overwatch A, end]
    expect: {s: {at: [8, 0]}}

  overwatch_fires_twice_within_range_six:
    map: |
      A.....s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 4, 3, 5, 3, 4, 2, 6]
    play: [overwatch A, end]
    expect: {s: dead}

  overwatch_holds_its_second_shot_if_the_target_falls:
    map: |
      A.....s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2, 6]
    play: [overwatch A, end]
    expect: {s: dead}

  overwatch_spends_one_marker_a_step:
    map: |
      A.......s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 4, 3, 2, 1, 4, 3, 5, 3, 4, 2, 6]
    play: [overwatch A, overwatch A, end]
    expect: {s: dead}

  a_jam_silences_overwatch:
    map: |
      A.....s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [2, 1, 4, 3, 3, 3, 5, 4, 3, 2, 1, 3, 3, 3, 2, 1, 3, 3, 6]
    play: [overwatch A, overwatch A, end]
    expect: {A: {jammed: true}, s: {at: [1, 0]}}

  overwatch_waits_for_the_enemy_to_come_into_sight:
    map: |
      A.......
      #######.
      #######.
      #######s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2, 6]
    play: [overwatch A, end]
    expect: {s: dead}

  overwatch_ignores_an_enemy_that_stays_unseen:
    map: |
      A.......
      #######.
      s.......
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, move: 1}
    dice: [6]
    play: [overwatch A, end]
    expect: {s: {at: [2, 2]}}

  overwatch_fires_before_an_enemy_attacks:
    map: |
      As
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    dice: [5, 3, 4, 2, 6]
    play: [overwatch A, end]
    expect: {s: dead, A: {hits: 2}}

  overwatch_fires_before_an_enemy_shoots:
    map: |
      A........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, weapon: {dice: 2}}
    dice: [5, 3, 4, 2, 6]
    play: [overwatch A, end]
    expect: {s: dead}

  overwatch_fires_at_an_enemy_placed_in_sight:
    map: |
      A.......
      #######.
      #######b
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    dice: [6, 5, 3, 4, 2]
    play: [overwatch A, end]
    expect: {enemies: 0, blips: 0, kills: 1}

  overwatch_does_not_fire_in_a_players_turn:
    map: |
      A
      x...b
    pieces:
      A: {unit: trooper}
      b: {blip: 1}
    play: [overwatch A, move A x]
    expect: {enemies: 1, A: {overwatch: 1}}

  overwatch_asks_before_it_spends_counted_ammunition:
    map: |
      A.........s
    pieces:
      A: {unit: trooper, weapon: {dice: 2, shots: 3}}
      s: {unit: stalker}
    dice: [5, 3, 4, 2, 6]
    play: [overwatch A, end, shoot A s]
    expect: {s: dead, A: {shots: 2}}

  counted_ammunition_may_be_kept:
    map: |
      A...................s
    pieces:
      A: {unit: trooper, weapon: {dice: 2, shots: 3}}
      s: {unit: stalker}
    dice: [6]
    play: [overwatch A, end]
    expect: {s: {hits: 1}, A: {shots: 3}}

  a_marker_bought_before_an_attack_fires_though_another_has_just_missed:
    map: As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 1}, overwatch: 1}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    start: {command: 1}
    dice: [2, 6, 6, 6, 1, 1, 6]
    play: [end, command A, overwatch A]
    expect: {s: dead, A: {hits: 2}}

  buying_guard_does_not_fire_a_second_marker_at_the_same_attack:
    map: As
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 1}, overwatch: 2}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
    start: {command: 1}
    dice: [2, 6, 6, 1, 1, 1, 6, 6, 6, 6]    # one shot, then the melee, which he wins
    play: [end, command A, guard A]
    expect: {s: dead, A: {hits: 2}}

  overwatch_may_hold_a_shot_that_could_blow_up_the_squad:
    map: xAs
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 1}, overwatch: 1}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      x: {encounter: fuel_dump, face: up}
    dice: [1, 1, 1, 6, 6, 6]
    play: [end, pass]
    expect: {s: dead, burning: 0}

  overwatch_may_take_a_shot_that_could_set_off_a_trap:
    map: xAs
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 1}, overwatch: 1}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      x: {encounter: boobytrap, face: up}
    dice: [5, 1, 1, 6]
    play: [end, shoot A s]
    expect: {s: dead}

  overwatch_does_not_ask_about_a_fuel_dump_with_no_marine_by_it:
    map: Asx
    sections: "122"
    pieces:
      A: {unit: trooper, defense: 2, melee: 2, hits: 2, command: 0, move: 6, weapon: {dice: 1}, overwatch: 1}
      s: {unit: stalker, defense: 2, melee: 3, hits: 1, move: 6}
      x: {encounter: fuel_dump, face: up}
    dice: [5, 1, 1, 6]
    play: [end]
    expect: {s: dead}
