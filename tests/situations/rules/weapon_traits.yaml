situations:
  burn_attacks_all_on_its_line_with_one_roll:
    map: |
      A.s.t.ux
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn]}}
      s: {unit: stalker}
      t: {unit: stalker}
      u: {unit: stalker}
    dice: [5, 3, 2, 4, 2, 6, 1, 4, 4]
    play: [shoot A x]
    expect: {s: dead, t: {hits: 1}, u: dead}

  burn_stops_at_the_square_it_is_aimed_at:
    map: |
      A.sx.t
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn]}}
      s: {unit: stalker}
      t: {unit: stalker}
    dice: [5, 3, 2, 4, 2]
    play: [shoot A x]
    expect: {s: dead, t: {hits: 1}}

  burn_cannot_be_aimed_through_a_marine:
    map: |
      A.B.s
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn]}}
      B: {unit: trooper}
      s: {unit: stalker}
    play: [cannot shoot A s]

  burn_cannot_be_aimed_through_a_door:
    map: |
      A.D.s
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn]}}
      s: {unit: stalker}
    play: [cannot shoot A s]

  burn_flips_a_token_and_destroys_it_if_it_loses_with_one_die:
    map: |
      A...x
    sections: |
      11222
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn]}}
      x: {encounter: data}
    dice: [5, 3, 2, 4]
    play: [shoot A x]
    expect: {x: gone, honor: 0}

  a_token_that_beats_the_burn_stays_face_up:
    map: |
      A...x
    sections: |
      11222
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn]}}
      x: {encounter: data}
    dice: [5, 3, 2, 6]
    play: [shoot A x]
    expect: {x: {face: up}}

  a_token_with_a_defense_value_takes_hits_from_burn:
    map: |
      A...x
    sections: |
      11222
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn]}}
      x: {encounter: barricade}
    dice: [5, 3, 2, 4, 2, 1]
    play: [shoot A x]
    expect: {x: {hits: 2}}

  an_ambush_is_placed_and_burnt_before_it_acts:
    map: |
      A...x
    sections: |
      11222
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn]}}
      x: {encounter: ambush}
    dice: [5, 3, 2, 4, 2]
    play: [shoot A x]
    expect: {enemies: 0, kills: 1, threat: 1, x: gone}

  burn_spares_what_the_goal_needs:
    map: |
      A.s.x
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn]}}
      s: {unit: stalker}
      x: {marker: objective}
    scenario: recon
    dice: [5, 3, 2, 4, 2]
    play: [shoot A x]
    expect: {s: dead, x: {face: up}}

  fire_attacks_a_model_that_enters_the_section:
    map: |
      A..yx
    sections: |
      11222
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn, persistent]}}
    dice: [3, 2, 1, 5, 3, 2, 4, 2]
    play: [shoot A x, move A y]
    expect: {A: {hits: 1, at: y}, burning: 1}

  fire_attacks_a_model_that_starts_a_move_in_it:
    map: |
      A.x
    pieces:
      A: {unit: trooper}
    start: {burning: A}
    dice: [5, 3, 2, 4, 2]
    play: [move A x]
    expect: {A: {hits: 1, at: x}}

  fire_does_not_attack_a_model_that_stands_still:
    map: |
      A..s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
    start: {burning: A}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {A: {hits: 2}}

  fire_burns_through_the_enemy_turn_and_then_goes_out:
    map: |
      A..x...s
    sections: |
      11222333
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn, persistent]}}
      s: {unit: stalker}
    dice: [3, 2, 1, 5, 3, 2, 4, 2, 6]
    play: [shoot A x, end]
    expect: {s: dead, burning: 0, kills: 1}

  persistent_can_set_a_section_with_marines_alight_but_not_strike_one:
    map: |
      A.sB
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [burn, persistent]}}
      B: {unit: trooper, hits: 2}
      s: {unit: stalker, defense: 2, hits: 1}
    dice: [5, 4, 3, 2, 2]
    play: [cannot shoot A B, shoot A s]
    expect: {s: dead, B: {hits: 2}, burning: 1}

  blast_attacks_the_target_square_and_those_adjacent:
    map: |
      ....t..
      A...s.u
      .....v.
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [blast]}}
      s: {unit: stalker}
      t: {unit: stalker}
      u: {unit: stalker}
      v: {unit: stalker}
    dice: [5, 3, 2, 4, 2, 6, 1, 4, 3]
    play: [shoot A s]
    expect: {t: dead, s: {hits: 1}, v: dead, u: {hits: 1}}

  blast_may_be_aimed_at_an_empty_square:
    map: |
      A..xs
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [blast]}}
      s: {unit: stalker}
    dice: [5, 3, 2, 4, 2]
    play: [shoot A x]
    expect: {s: dead}

  blast_cannot_catch_a_marine:
    map: |
      A...sB
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [blast]}}
      B: {unit: trooper}
      s: {unit: stalker}
    play:
      - cannot shoot A s
      - cannot shoot A 1,0

  a_thrown_weapon_passes_over_models:
    map: |
      AB.t..s
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [blast, thrown]}}
      B: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker}
    dice: [5, 3, 2, 4, 2]
    play: [shoot A s]
    expect: {s: dead, t: {hits: 1}}

  a_thrown_weapon_reaches_six_squares:
    map: |
      A......s
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [blast, thrown]}}
      s: {unit: stalker}
    play: [cannot shoot A s]

  a_thrown_weapon_does_not_pass_a_door:
    map: |
      A.D..s
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [blast, thrown]}}
      s: {unit: stalker}
    play: [cannot shoot A s]

  counted_ammunition_runs_out:
    map: |
      A..s
    pieces:
      A: {unit: trooper, weapon: {dice: 2, shots: 1}}
      s: {unit: stalker}
    dice: [2, 1, 4, 3]
    play: [shoot A s, cannot shoot A s]
    expect: {A: {shots: 0, actions: 1}}

  the_bearer_of_a_heavy_weapon_moves_four:
    map: |
      A...xy
    pieces:
      A: {unit: trooper, weapon: {dice: 3, traits: [heavy]}}
    play: [cannot move A y, move A x]
    expect: {A: {at: x}}

  an_enemy_with_a_heavy_weapon_moves_four:
    map: |
      A###########
      ..........s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, weapon: {dice: 3, traits: [heavy]}}
    dice: [6]
    play: [end]
    expect: {s: {at: [2, 1]}}

  knockback_pushes_a_survivor_straight_away:
    map: |
      A..sx
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [knockback]}}
      s: {unit: stalker, hits: 2}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {s: {at: x, hits: 1}}

  knockback_pushes_along_a_diagonal:
    map: |
      A..
      .s.
      ..x
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [knockback]}}
      s: {unit: stalker, hits: 2}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {s: {at: x}}

  knockback_needs_a_free_square:
    map: |
      A..st
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [knockback]}}
      s: {unit: stalker, hits: 2}
      t: {unit: stalker}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {s: {at: s}, t: {at: t}}

  knockback_needs_a_hit:
    map: |
      A..s.
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [knockback]}}
      s: {unit: stalker}
    dice: [2, 1, 4, 3]
    play: [shoot A s]
    expect: {s: {at: s}}

  reroll_throws_the_lowest_die_again_when_it_would_lose:
    map: |
      A..s
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [rapid_fire, reroll]}}
      s: {unit: stalker}
    dice: [3, 1, 4, 2, 6]
    play: [shoot A s]
    expect: {s: dead}

  reroll_is_not_used_on_a_win:
    map: |
      A..s
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [rapid_fire, reroll]}}
      s: {unit: stalker}
    dice: [5, 3, 4, 2]
    play: [shoot A s]
    expect: {s: dead}

  reroll_is_used_once:
    map: |
      A..s
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [rapid_fire, reroll]}}
      s: {unit: stalker}
    dice: [3, 1, 4, 2, 2]
    play: [shoot A s]
    expect: {s: {hits: 1}}

  reroll_is_used_against_a_jam:
    map: |
      A..s
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [rapid_fire, reroll]}}
      s: {unit: stalker, hits: 5}
    dice: [5, 3, 4, 2, 5, 5, 4, 2, 1]
    play: [burst A s]
    expect: {s: {hits: 3}, A: {jammed: false}}

  reroll_is_used_when_unjamming:
    map: |
      A..
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [rapid_fire, reroll]}, jammed: true}
    dice: [4, 4, 1]
    play: [unjam A]
    expect: {A: {jammed: false}}
