units:
  mover:
    extends: trooper
    name: Mover
    actions:
      shove: {do: {push: {target: {nearest: enemies}, squares: 3}}}
      haul: {do: {pull: {target: {farthest: enemies}, squares: 9}}}
      near: {do: {hurt: {all: enemies, steps: 3}}}
      far: {do: {hurt: {all: enemies, beyond: 2, in_sight: false}}}
      next_door: {do: {hurt: {all: enemies, in: neighbouring_sections}}}
      pace: {do: {set: {counter: paces, to: {distance_to: {all: enemies}}}}}
      bomb:
        target: {chosen: squares, in_sight: true, beyond: 1}
        do: {hurt: {all: enemies, within: 1, of: the_target}}
      hop: {do: {send: {target: this, to: {farthest: free_squares, steps: 3}}}}
tiles:
  oily_hall:
    name: Oily hall
    count: 0
    shape: +..+
    modifiers:
      slippery: {value: move, set: 1, applies_to: squads}
    rules:
      drips: {when: marine_enters, once: true, do: {say: "{the_model} slips."}}
      fumes: {when: enemy_turn_ends, do: {hurt: {all: models, in: this_section}}}
      laid: {when: appears, do: {count_up: {counter: halls, of: the_game}}}
    actions:
      mop: {uses: 1, do: {gain: {honor: 1}}}
scenarios:
  guarded_escort:
    name: Guarded escort
    setup:
      objectives: {count: 1, encounter: objective}
      pieces:
        ward: {unit: trooper, name: The clerk, at: first_squad}
        guards: {unit: stalker, at: objectives, count: 2}
        gift: {encounter: supplies, at: exits}
    goal: {get_out: one}

situations:
  a_push_stops_at_what_is_in_the_way:
    map: As.xt
    pieces: {A: {unit: mover}, s: {unit: stalker}, t: {unit: stalker}}
    play: [use A A shove]
    expect: {s: {at: x}}

  a_pull_goes_round_corners_until_it_is_adjacent:
    map: |
      Ax..
         .
         s
    pieces: {A: {unit: mover}, s: {unit: stalker}}
    play: [use A A haul]
    expect: {s: {at: x}}

  steps_are_walked_and_stop_at_doors:
    map: |
      uDA..s
        ####
        t...
    pieces: {A: {unit: mover}, s: {unit: stalker}, t: {unit: stalker}, u: {unit: stalker}}
    play: [use A A near]
    expect: {s: dead, t: {hits: 1}, u: {hits: 1}}

  a_search_can_ask_for_what_is_far_and_out_of_sight:
    map: |
      v.DA..s
         #
         t
    pieces: {A: {unit: mover}, s: {unit: stalker}, t: {unit: stalker}, v: {unit: stalker}}
    play: [use A A far]
    expect: {v: dead, s: {hits: 1}, t: {hits: 1}}

  the_neighbouring_sections_are_one_step_away:
    map: As.t.u
    sections: aabbcc
    pieces: {A: {unit: mover}, s: {unit: stalker}, t: {unit: stalker}, u: {unit: stalker}}
    play: [use A A next_door]
    expect: {s: {hits: 1}, t: dead, u: {hits: 1}}

  a_distance_is_walked:
    map: |
      A..
        .
      s..
    pieces: {A: {unit: mover}, s: {unit: stalker}}
    play: [use A A pace]
    expect: {A: {counters: {paces: 6}}}

  a_square_is_a_target_with_an_area_round_it:
    map: Ay.sxtu
    pieces: {A: {unit: mover}, s: {unit: stalker}, t: {unit: stalker}, u: {unit: stalker}}
    play: [use A A bomb, cannot choose y, choose x]
    expect: {s: dead, t: dead, u: {hits: 1}}

  a_free_square_is_one_that_nobody_stands_on:
    map: A.xB.
    pieces: {A: {unit: mover}, B: {unit: trooper}}
    play: [use A A hop]
    expect: {A: {at: x}}

  a_tile_has_rules_modifiers_and_actions_for_those_in_its_section:
    map: BAxyz.
    sections: aabbbb
    laid_from: {b: oily_hall}
    pieces: {A: {unit: trooper, hits: 2}, B: {unit: trooper, hits: 2}}
    dice: [6]
    play: [move A x, cannot move A z, "cannot use B 3,0 mop", "use A 3,0 mop", end]
    expect: {A: {hits: 1}, B: {hits: 2}, honor: 1, log: Trooper A slips.}

  a_tile_appears_as_it_is_laid:
    map: Ax+
    pieces: {A: {unit: trooper}}
    start: {turn: command, exhausted: tokens}
    tiles: oily_hall
    play: []
    expect: {counters: {halls: 1}}

  a_scenario_puts_pieces_beside_the_squad:
    scenario: guarded_escort
    from_the_start: true
    map: xA.
    pieces: {A: {unit: trooper}}
    play: []
    expect: {marines: 2, log: The clerk joins the squad}

  a_scenario_puts_pieces_at_its_markers:
    scenario: guarded_escort
    map: A+
    pieces: {A: {unit: trooper}, o: {marker: objective, at: [4, 0]}, e: {marker: exit, at: [5, 0]}}
    start: {turn: command, exhausted: tokens}
    tiles: straight_4
    play: []
    expect: {enemies: 2, face_up: [objective, supplies]}
