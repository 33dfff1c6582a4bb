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
