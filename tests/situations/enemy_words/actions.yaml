units:
  howler:
    extends: stalker
    name: Howler
    move: 0
    actions:
      howl: {cooldown: 2, do: {gain: {honor: 0}}, label: Howl}
      wail: {uses: 1, do: {count_up: {counter: wails, of: the_game}}}
    rules:
      counts: {when: action_taken, if: {action_is: use}, do: {count_up: noises}}
  lobber:
    extends: stalker
    name: Lobber
    move: 0
    actions:
      lob:
        cooldown: 3
        target: {chosen: marines, within: 6}
        do:
          warn: {at: the_target, around: 1, do: {hurt: {all: models, in: marked_squares}}}
  beamer:
    extends: stalker
    name: Beamer
    actions:
      beam:
        target: {farthest: marines, in_sight: true}
        do:
          warn: {at: the_target, line: true, do: {hurt: {all: marines, in: marked_squares}}}
  runner:
    extends: stalker
    name: Runner
    move: 0
    rules:
      timid: {when: enemy_turn_starts, do: {flee: {steps: 3}}}
  pickpocket:
    extends: stalker
    name: Pickpocket
    melee: 0
    actions:
      rob: {target: {chosen: marines, within: 1}, do: {steal: the_target}}
  herald:
    extends: stalker
    name: Herald
    counters: {breath: {start: 2}}
    rules:
      entrance: {when: appears, do: {say: "{this} is here, with {counter.breath}."}}
  sapper:
    extends: trooper
    name: Sapper
    counters: {charges: {start: 3}}
    actions:
      blow: {costs: {actions: 0, counters: {counter: charges, amount: 2}}, do: {say: Boom}}
      rest: {costs: {actions: 0}, cooldown: 2, do: {count_up: rests}}
      mark: {target: {chosen: enemies, in_sight: true}, do: {hurt: the_target}}
encounters:
  trinket:
    name: Trinket
    count: 0
    item: {}
    actions: {take: {do: take}}
doctrines:
  stocked:
    name: Stocked
    counters: {flares: {start: 1}}
    actions:
      flare: {costs: {counters: {counter: flares, of: the_squad}}, do: {say: Flare}}
enemies:
  heralds: {name: Heralds, common: herald, leader: tyrant, leader_weight: 0}

situations:
  an_enemy_takes_its_actions_in_order_once_a_turn_and_keeps_to_cooldowns_and_uses:
    map: A#s
    pieces: {A: {unit: trooper}, s: {unit: howler}}
    dice: [6, 6, 6]
    play: [end, end, end]
    expect: {counters: {wails: 1}, s: {counters: {noises: 3}}}

  an_enemys_action_draws_overwatch:
    map: A.........s
    pieces: {A: {unit: trooper}, s: {unit: howler}}
    dice: [6, 5, 1, 2, 6]
    play: [overwatch A, end]
    expect: {s: dead, counters: {wails: 0}}

  a_warning_marks_its_squares_and_does_nothing_yet:
    map: ..A...s
    pieces: {A: {unit: trooper, hits: 2}, s: {unit: lobber}}
    dice: [6]
    play: [end]
    expect: {marked: ["1,0", A, "3,0"], A: {hits: 2}}

  a_warning_lands_as_the_next_enemy_turn_starts:
    map: ..A...s
    pieces: {A: {unit: trooper, hits: 2}, s: {unit: lobber}}
    dice: [6, 6]
    play: [end, end]
    expect: {marked: [], A: {hits: 1}, log: Lob lands}

  a_warning_can_be_dodged:
    map: x.A...s
    pieces: {A: {unit: trooper, hits: 2}, s: {unit: lobber}}
    dice: [6, 6]
    play: [end, move A x, end]
    expect: {A: {hits: 2}}

  a_warning_is_stopped_by_a_kill:
    map: ..A...s
    pieces: {A: {unit: trooper}, s: {unit: lobber}}
    dice: [6, 6, 5, 1, 2]
    play: [end, shoot A s]
    expect: {marked: [], log: Lob is stopped}

  a_warning_is_stopped_by_a_knock_back:
    map: ..A...s.
    pieces: {A: {unit: trooper, weapon: {dice: 1, traits: knockback}}, s: {unit: lobber, hits: 3}}
    dice: [6, 3, 1, 2]
    play: [end, shoot A s]
    expect: {marked: [], s: {at: "7,0"}}

  one_that_has_warned_does_nothing_more_and_its_line_reaches_the_farthest:
    map: BA..s
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: beamer}}
    dice: [6]
    play: [end]
    expect: {marked: [B, A, "2,0", "3,0"], s: {at: "4,0"}}

  an_enemy_can_flee_by_a_rule:
    map: A.s..x.
    pieces: {A: {unit: trooper}, s: {unit: runner}}
    dice: [6]
    play: [end]
    expect: {s: {at: x}}

  a_thief_takes_the_squads_item:
    map: As
    pieces: {A: {unit: trooper}, s: {unit: pickpocket}, t: {encounter: trinket, held_by: A}}
    dice: [6]
    play: [end]
    expect: {t: {held_by: s}}

  a_thief_drops_what_it_took_when_it_dies:
    map: As
    pieces: {A: {unit: trooper}, s: {unit: pickpocket}, t: {encounter: trinket, held_by: A}}
    dice: [6, 6, 5, 1, 2]
    play: [end, shoot A s]
    expect: {t: {at: "1,0"}}

  a_unit_appears_with_its_counters:
    enemies: heralds
    map: |
      Ax
       b
    pieces: {A: {unit: trooper}, b: {blip: 1}}
    play: [move A x, pass]
    expect: {log: "Herald is here, with 2."}

  an_action_costs_a_counter:
    map: A.
    pieces: {A: {unit: sapper}}
    play: [use A A blow, cannot use A A blow]
    expect: {A: {counters: {charges: 1}}}

  an_action_costs_a_counter_of_the_squad:
    doctrine: stocked
    map: AB
    pieces: {A: {unit: trooper}, B: {unit: trooper}}
    play: [use A A flare, cannot use B B flare]
    expect: {log: Flare}

  a_marines_action_has_a_cooldown:
    map: A.
    pieces: {A: {unit: sapper}}
    dice: [6, 6]
    play: [use A A rest, end, cannot use A A rest, end, use A A rest]
    expect: {A: {counters: {rests: 2}}}

  a_marines_action_has_a_target:
    map: |
      A..s
         t
    pieces: {A: {unit: sapper}, s: {unit: stalker}, t: {unit: stalker}}
    play: [use A A mark, cannot choose t, choose s]
    expect: {s: dead}
