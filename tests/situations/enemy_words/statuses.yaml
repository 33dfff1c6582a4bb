statuses:
  itching:
    name: Itching
    rounds: 2
    stacks: 2
    modifiers: {slow: {value: move, add: -2}}
    rules:
      ticks: {when: turn_starts, do: {count_up: {counter: ticks, of: the_game, by: {stacks: itching}}}}
      over: {when: wears_off, do: {say: "{this} stops scratching."}}
    actions:
      scratch: {do: {end_status: {status: itching, stacks: 1}}}
  gripped:
    name: Gripped
    helpless: true
    ends_with_giver: true
    rules:
      cries: {when: given, do: {say: "{the_giver} has {this}."}}
  scared: {name: Scared, rounds: 1, behaviour: {flees: true}}
units:
  flea:
    extends: stalker
    name: Flea
    move: 0
    actions:
      bite: {uses: 1, do: {give_status: {status: itching, target: {all: marines}}}}
  gripper:
    extends: stalker
    name: Gripper
    melee: 0
    move: 0
    actions:
      grip: {target: {chosen: marines, within: 1}, do: {give_status: {status: gripped, target: the_target}}}
      drag:
        if: {exists: {all: marines, status: gripped, given_by: this}}
        do: [{flee: {steps: 3}}, {pull: {target: {all: marines, given_by: this}, squares: 5}}]
  shouter:
    extends: trooper
    name: Shouter
    actions:
      shout: {do: {give_status: {status: scared, target: {all: enemies, if: {not: {has_status: {status: scared, of: the_target}}}}}}}
  banner:
    extends: stalker
    name: Banner
    auras: {ward: {value: defense, add: 1, applies_to: enemies, within: 2}}

situations:
  a_status_lasts_for_its_rounds_and_runs_its_rules:
    map: A#s
    pieces: {A: {unit: trooper}, s: {unit: flea}}
    dice: [6, 6, 6]
    play: [end, end, end]
    expect: {counters: {ticks: 2}, A: {statuses: []}, log: [Trooper A stops scratching., is no longer itching]}

  each_stack_counts_a_modifier_again:
    map: A.xy
    pieces: {A: {unit: trooper, statuses: [itching, itching, itching]}}
    play: [cannot move A y, move A x]
    expect: {A: {statuses: [itching, itching]}}

  a_status_gives_actions_and_can_lose_one_stack:
    map: A.
    pieces: {A: {unit: trooper, statuses: [itching, itching]}}
    play: [use A A scratch]
    expect: {A: {statuses: [itching]}}

  a_helpless_marine_is_dragged_off_and_cannot_be_commanded:
    ask: never
    start: {command: 1}
    map: BAs.xy
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: gripper}}
    dice: [6]
    play: [end, cannot command A, cannot guard A]
    expect: {A: {at: x, statuses: [gripped]}, s: {at: y}, log: Gripper s has Trooper A.}

  a_status_ends_with_its_giver:
    map: |
      BAs
      ...
    pieces: {A: {unit: trooper}, B: {unit: trooper}, s: {unit: gripper, hits: 1}}
    dice: [6, 6, 5, 1, 2]
    play: [end, "move B 0,1", shoot B s]
    expect: {s: dead, A: {statuses: []}}

  a_status_gives_an_enemy_a_behaviour_for_one_turn:
    map: A.s...x...
    pieces: {A: {unit: shouter}, s: {unit: stalker, move: 2}}
    dice: [6]
    play: [use A A shout, end]
    expect: {s: {at: x, statuses: []}}

  an_aura_helps_the_others_near_it_once_and_not_itself:
    map: A..stu
    pieces: {A: {unit: trooper}, s: {unit: stalker}, t: {unit: banner}, u: {unit: banner, at: [5, 0]}}
    dice: [6, 5, 1, 2, 3]
    play: [shoot A s]
    expect: {log: 6 5 against 1 2 3}
