situations:
  a_joining_tile_lets_a_marine_at_its_far_end_look_down_an_old_connection:
    map: |
      +.+###+.B
      #.
      #A
    sections: |
      111###222
      #1
      #1
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
    tiles: [straight_3, straight_3]
    tokens: [bogus, bogus]
    play: ["move B 7,0"]
    expect:
      sections: 4
