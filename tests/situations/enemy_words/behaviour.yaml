units:
  hyena: {extends: stalker, name: Hyena, behaviour: {prefers: [hurt, isolated]}}
  skulker: {extends: stalker, name: Skulker, behaviour: {waits_for: 2, patience: 2}}
  coward:
    extends: stalker
    name: Coward
    hits: 2
    move: 2
    behaviour: {flees: true, patience: 1, if: {this_is: hurt}}
  archer: {extends: stalker, name: Archer, arms: bow, behaviour: {keeps_away: 4}}
  peeker: {extends: stalker, name: Peeker, arms: bow, behaviour: {takes_cover: true}}
  flanker: {extends: stalker, name: Flanker, move: 2, behaviour: {avoids_overwatch: true}}
  warder: {extends: stalker, name: Warder, behaviour: {guards: home}}
  bodyguard: {extends: stalker, name: Bodyguard, behaviour: {guards: leader}}
  pilgrim: {extends: stalker, name: Pilgrim, behaviour: {prefers: shrine_stone, patience: 1}}
  dummy: {extends: stalker, name: Dummy, move: 1, behaviour: {draws_fire: true}}
weapons:
  bow: {name: Bow, dice: 1}
encounters:
  shrine_stone: {name: Shrine stone, count: 0}

situations:
  one_that_prefers_the_hurt_walks_past_a_nearer_marine:
    map: |
      s.A..B
      ......
    pieces: {A: {unit: trooper, hits: 3}, B: {unit: trooper, hits: 3, hits_left: 2}, s: {unit: hyena}}
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6]
    play: [end]
    expect: {log: Hyena s attacks Trooper B}

  one_whose_preferred_marine_is_walled_off_takes_the_nearest:
    map: s.AB
    pieces: {A: {unit: trooper, hits: 3}, B: {unit: trooper, hits: 3, hits_left: 2}, s: {unit: hyena}}
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6]
    play: [end]
    expect: {log: Hyena s attacks Trooper A}

  one_that_waits_stops_short_of_the_corner:
    map: |
      A....
          .
          x
          .
          s
    pieces: {A: {unit: trooper, hits: 2}, s: {unit: skulker}}
    dice: [6]
    play: [end]
    expect: {s: {at: "4,1"}, A: {hits: 2}}

  one_that_waits_ducks_back_when_it_is_seen:
    map: |
      A...s
          x
    pieces: {A: {unit: trooper}, s: {unit: skulker}}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  those_that_wait_all_come_once_enough_have_gathered:
    map: |
      A.................
                       s
                       t
    pieces: {A: {unit: trooper}, s: {unit: skulker}, t: {unit: skulker}}
    dice: [6]
    play: [end]
    expect: {s: {at: "6,0"}, t: {at: "7,0"}}

  one_that_waits_alone_runs_out_of_patience:
    map: |
      A.................
                       s
    pieces: {A: {unit: trooper}, s: {unit: skulker}}
    dice: [6, 6, 6]
    play: [end, end, end]
    expect: {s: {at: "6,0"}}

  one_that_flees_when_hurt_runs:
    map: A.s...x....
    pieces: {A: {unit: trooper}, s: {unit: coward, hits_left: 1}}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  one_that_flees_when_hurt_comes_on_while_it_is_not:
    map: A.x...s....
    pieces: {A: {unit: trooper}, s: {unit: coward}}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  one_that_flees_turns_back_in_the_end:
    map: A.s........
    pieces: {A: {unit: trooper}, s: {unit: coward, hits_left: 1}}
    dice: [6, 6]
    play: [end, end]
    expect: {s: {at: "2,0"}}

  one_that_flees_fights_when_it_is_cornered:
    map: As
    pieces: {A: {unit: trooper, hits: 3}, s: {unit: coward, hits_left: 1}}
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6]
    play: [end]
    expect: {log: Coward s attacks Trooper A}

  one_that_keeps_away_backs_off_and_then_shoots:
    map: A.s.x...
    pieces: {A: {unit: trooper}, s: {unit: archer}}
    dice: [1, 2, 2, 6]
    play: [end]
    expect: {s: {at: x}, log: Archer s shoots Trooper A}

  one_that_keeps_away_does_not_back_out_of_its_shot:
    map: |
      A.s
        .
        .
    pieces: {A: {unit: trooper}, s: {unit: archer}}
    dice: [1, 2, 2, 1, 2, 2, 6]
    play: [end]
    expect: {s: {at: "2,0"}}

  one_that_takes_cover_shoots_and_ducks:
    map: |
      A...s
          x
    pieces: {A: {unit: trooper}, s: {unit: peeker}}
    dice: [1, 2, 2, 6]
    play: [end]
    expect: {s: {at: x}, log: Peeker s shoots Trooper A}

  one_that_avoids_overwatch_takes_the_long_way:
    map: |
      A.......
      .      s
      .      .
      .....x..
    pieces: {A: {unit: trooper}, s: {unit: flanker}}
    dice: [6]
    play: [overwatch A, end]
    expect: {s: {at: x}}

  a_guard_stays_at_its_post:
    map: A.......s
    pieces: {A: {unit: trooper}, s: {unit: warder}}
    dice: [6]
    play: [end]
    expect: {s: {at: "8,0"}}

  a_guard_attacks_a_marine_who_comes_near:
    map: A.....s
    pieces: {A: {unit: trooper, hits: 3}, s: {unit: warder}}
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6]
    play: [end]
    expect: {log: Warder s attacks Trooper A}

  a_bodyguard_goes_to_its_leader:
    map: A.......s.....x.t
    pieces: {A: {unit: trooper}, s: {unit: bodyguard}, t: {unit: tyrant, move: 0}}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  one_that_prefers_a_token_ignores_the_marines:
    map: A.s.....xt
    pieces: {A: {unit: trooper}, s: {unit: pilgrim}, t: {encounter: shrine_stone, face: up}}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  one_that_has_nothing_to_do_at_its_token_turns_on_the_marines:
    map: A.x...........st
    pieces: {A: {unit: trooper}, s: {unit: pilgrim}, t: {encounter: shrine_stone, face: up}}
    dice: [6, 6]
    play: [end, end]
    expect: {s: {at: x}}

  overwatch_can_be_kept_from_one_that_draws_fire:
    map: |
      A......s
      .      .
    pieces: {A: {unit: trooper}, s: {unit: dummy}}
    dice: [6]
    play: [overwatch A, end, pass]
    expect: {s: {at: "5,0"}}

  overwatch_can_be_spent_on_one_that_draws_fire:
    map: A.........s
    pieces: {A: {unit: trooper}, s: {unit: dummy}}
    dice: [6, 5, 1, 2, 6]
    play: [overwatch A, end, shoot A s]
    expect: {s: dead}
