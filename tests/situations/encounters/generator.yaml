situations:
  the_generator_opens_any_door_and_stays:
    map: |
      xA..d.f.
    pieces:
      A: {unit: trooper}
      d: {door: closed}
      f: {door: closed}
      x: {encounter: generator, face: up}
    play: [use A x, choose d]
    expect: {d: {open: true}, f: {open: false}, x: {face: up}}

  the_generator_closes_an_open_door:
    map: |
      xA..d.f.
    pieces:
      A: {unit: trooper}
      d: {door: open}
      f: {door: closed}
      x: {encounter: generator, face: up}
    play: [use A x, choose d]
    expect: {doors: [d, f]}

  opening_a_door_exposes_its_connection:
    map: |
      xA..d
    pieces:
      A: {unit: trooper}
      d: {end: door}
      x: {encounter: generator, face: up}
    tiles: [straight_3]
    tokens: [bogus]
    play: [use A x, choose d]
    expect: {sections: 2}

  a_closing_door_attacks_with_four_dice:
    map: |
      xA..s.
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      d: {door: open, at: [4, 0]}
      x: {encounter: generator, face: up}
    dice: [5, 3, 2, 1, 4, 2]
    play: [use A x, choose d]
    expect: {s: dead, d: {open: false}}

  a_survivor_of_a_closing_door_steps_to_either_side:
    map: |
      xA..By
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      d: {door: open, at: [4, 0]}
      x: {encounter: generator, face: up}
    dice: [5, 3, 2, 1, 4, 2]
    play: [use A x, choose d, choose y]
    expect: {B: {hits: 1, at: y}, d: {open: false}}

  the_generator_cannot_work_a_destroyed_door:
    map: |
      xA..D.
    pieces:
      A: {unit: trooper}
      x: {encounter: generator, face: up}
    dice: [6, 5, 4, 1]
    play: [shoot A D, cannot use A x]
    expect: {D: gone}
