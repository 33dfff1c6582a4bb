situations:
  the_hulk_sleeps_while_an_objective_is_left:
    scenario: recon
    options: last_push
    map: eAo
    pieces:
      A: {unit: trooper}
      e: {end: exit}
      o: {marker: objective}
    play: [overwatch A]
    expect: {threat: 0}

  the_last_objective_wakes_the_hulk_and_calls_the_leader:
    scenario: recon
    options: last_push
    enemies: brood
    map: eA.
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    start: {objectives_done: 20}
    play: [overwatch A, guard A]
    expect: {threat: 2, counters: {surge: 1}}

  the_leader_is_the_first_to_land_and_the_threat_surges_after_the_roll:
    scenario: recon
    options: last_push
    enemies: brood
    map: |
      eA
      #.
      #..............+
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    start: {objectives_done: 20}
    dice: [1]
    play: [guard A, end]
    expect: {threat: 1, blips: 3}

  the_leader_is_not_called_twice:
    scenario: patricide
    options: last_push
    map: eAt
    pieces:
      A: {unit: trooper}
      e: {end: exit}
      t: {unit: tyrant, hits: 1, melee: 1}
    dice: [6, 6, 1]
    play: [melee A t]
    expect: {t: dead, threat: 1}

  a_scenario_that_ends_aboard_has_no_last_push:
    scenario: genocide
    options: last_push
    map: eA.
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    play: [guard A]
    expect: {threat: 0}

  where_leaving_is_the_whole_goal_the_hulk_sleeps_until_the_way_out_is_found:
    scenario: escape
    options: last_push
    map: A..+
    pieces:
      A: {unit: trooper}
    play: [guard A]
    expect: {threat: 0}

  where_leaving_is_the_whole_goal_the_way_out_wakes_the_hulk:
    scenario: escape
    options: last_push
    map: A..e
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    play: [guard A]
    expect: {threat: 1}

  the_last_objective_but_one_only_warns:
    scenario: recon
    options: last_push
    map: eAo
    pieces:
      A: {unit: trooper}
      e: {end: exit}
      o: {encounter: objective, face: up}
    start: {objectives_done: 2}
    play: [use A o]
    expect: {objectives: 3, threat: 0}

  a_lone_squad_gains_command_points_while_the_hulk_is_awake:
    scenario: recon
    options: last_push
    map: eA.
    pieces:
      A: {unit: trooper}
      e: {end: exit}
    start: {turn: command, counters: {surge: 1}}
    play: [guard A]
    expect: {command: [2]}
