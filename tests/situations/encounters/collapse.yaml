situations:
  a_model_that_rolls_no_one_crosses_a_collapse:
    map: |
      A..xy
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      x: {encounter: collapse}
    dice: [2, 3]
    play: [move A y]
    expect: {A: {at: y, hits: 2}, x: {face: up}}

  a_one_is_a_fall_that_ends_the_move_and_sends_the_model_back:
    map: |
      Az..xy
    sections: |
      111222
    pieces:
      A: {unit: trooper}
      x: {encounter: collapse, face: up}
    dice: [1, 3, 5, 3, 2, 4, 2]
    play: [move A z, move A y]
    expect: {A: {at: A, hits: 1}, x: {face: up}}

  a_model_hurt_in_a_collapse_rolls_again:
    map: |
      A..xs
    sections: |
      11222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 2}
      x: {encounter: collapse, face: up}
    dice: [5, 3, 4, 2, 2, 3]
    play: [shoot A s]
    expect: {s: {hits: 1, at: s}}

  a_model_that_came_aboard_in_the_collapse_starts_again_just_outside:
    map: |
      A.y.xs
    sections: |
      111222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 3}
      x: {encounter: collapse, face: up}
    dice: [5, 3, 4, 2, 1, 3, 5, 3, 2, 4, 2]
    play: [shoot A s]
    expect: {s: {hits: 1, at: y}}

  a_hit_that_knocks_back_in_a_collapse_is_one_test:
    map: |
      A..xsy
    sections: |
      112222
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [knockback]}}
      s: {unit: stalker, hits: 2}
      x: {encounter: collapse, face: up}
    dice: [5, 3, 4, 2, 2, 3]
    play: [shoot A s]
    expect: {s: {at: y}}

  a_hit_whose_rule_pushes_in_a_collapse_is_one_test:
    map: A..xsy
    sections: "112222"
    pieces:
      A: &pusher
        unit: trooper
        weapon: {dice: 1, rules: {shove: {when: attack_hits, do: {push: {target: the_target}}}}}
      s: {unit: stalker, hits: 3, defense: 1}
      x: {encounter: collapse, face: up}
    dice: [5, 3, 4]
    play: [shoot A s]
    expect: {s: {at: y, hits: 2}}

  a_hit_whose_rule_pushes_into_a_collapse_is_one_test:
    map: A..syx
    sections: "111122"
    pieces:
      A: *pusher
      s: {unit: stalker, hits: 3, defense: 1}
      x: {encounter: collapse, face: up}
    dice: [5, 3, 4]
    play: [shoot A s]
    expect: {s: {at: y, hits: 2}}

  a_model_knocked_into_a_collapse_is_tested_once:
    map: A..syx
    sections: "111122"
    pieces:
      A: {unit: trooper, weapon: {dice: 2, traits: [knockback]}}
      s: {unit: stalker, hits: 2}
      x: {encounter: collapse, face: up}
    dice: [5, 3, 4, 2, 2, 3]
    play: [shoot A s]
    expect: {s: {at: y}}

  an_enemy_falls_back_to_where_it_came_aboard:
    map: |
      A.....x..s
    sections: |
      1111122233
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 3}
      x: {encounter: collapse, face: up}
    dice: [1, 3, 5, 3, 2, 4, 2, 1, 3, 5, 3, 2, 4, 2, 6]
    play: [end]
    expect: {s: {at: s, hits: 1}}

  a_fall_onto_a_taken_square_lands_on_the_nearest_free_one:
    map: |
      AzB..xy
    sections: |
      1111122
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      x: {encounter: collapse, face: up}
    start: {command: 1}
    dice: [1, 3, 3, 2, 1, 5, 4]
    play: [move A z, command B, move B A, move A y]
    expect: {A: {at: z, hits: 2}}

  a_marine_who_lands_in_an_unsearched_section_flips_its_tokens:
    map: |
      v.yAsx
    sections: |
      111222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      v: {encounter: data}
      x: {encounter: collapse, face: up}
    dice: [2, 1, 6, 1, 1, 1, 3, 3, 2, 1, 6, 6]
    play: [melee A s]
    expect: {A: {at: y, hits: 1}, v: {face: up}}

  a_model_that_lands_in_another_collapse_does_not_fall_again:
    map: |
      A.y.zxs
    sections: |
      1122233
    pieces:
      A: {unit: trooper}
      s: {unit: stalker, hits: 2}
      x: {encounter: collapse, face: up}
      y: {encounter: collapse, face: up}
    dice: [5, 3, 4, 2, 1, 3, 3, 2, 1, 6, 6]
    play: [shoot A s]
    expect: {s: {hits: 1, at: z}}
