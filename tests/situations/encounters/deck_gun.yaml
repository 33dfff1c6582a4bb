situations:
  the_deck_gun_is_a_six_dice_blast_at_a_square_that_it_sees:
    map: |
      A
      x....st
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      t: {unit: stalker}
      x: {encounter: deck_gun, face: up}
    dice: [5, 3, 2, 2, 1, 1, 4, 2, 6, 1]
    play: [use A x, choose s]
    expect: {s: dead, t: {hits: 1}, x: gone, kills: 1}

  the_deck_gun_cannot_hit_what_only_its_user_sees:
    map: |
      y
      .
      x#
      A....s
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: deck_gun, face: up}
    dice: [5, 3, 2, 2, 1, 1]
    play: [use A x, cannot choose s, choose y]
    expect: {s: {hits: 1}, x: gone}
