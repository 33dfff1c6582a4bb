situations:
  the_winch_reels_in_a_straggler_and_is_heard:
    map: Axy......B
    pieces: {A: {unit: trooper}, B: {unit: trooper}, x: {encounter: cargo_winch, face: up}}
    play: [use A x reel, choose B]
    expect: {B: {at: y}, threat: 1}

  the_winchs_hook_knocks_an_enemy_back_and_must_be_wound_in:
    map: Ax.s..y.
    pieces: {A: {unit: trooper}, s: {unit: stalker}, x: {encounter: cargo_winch, face: up}}
    play: [use A x swing, choose s, cannot use A x swing]
    expect: {s: {at: y, statuses: [stunned]}}

  loose_cargo_falls_on_whoever_stays:
    map: x.A..
    pieces: {A: {unit: trooper, defense: 1, hits: 9}, x: {encounter: loose_cargo, face: up}}
    dice: [6, 6, 1, 1, 1, 5, 6]
    play: [end, end]
    expect: {A: {hits: 8}, log: Falling cargo lands}

  lashing_the_cargo_stops_what_was_about_to_fall:
    map: xA..
    pieces: {A: {unit: trooper}, x: {encounter: loose_cargo, face: up}}
    dice: [6]
    play: [end, use A x]
    expect: {marked: [], x: gone, log: Falling cargo is stopped}

  the_lifting_frame_is_slow:
    map: xA...yz
    pieces: {A: {unit: trooper}, x: {encounter: lifting_frame, face: up}}
    play: [use A x, cannot move A z, move A y]
    expect: {A: {statuses: [strapped_in]}, x: gone}

  the_lifting_frame_is_left_where_he_climbs_out:
    map: A.
    pieces: {A: {unit: trooper, statuses: strapped_in}}
    play: [use A A climb_out]
    expect: {A: {statuses: []}, face_up: [lifting_frame]}

  each_cage_of_the_bonded_store_is_louder:
    map: AxB
    pieces: {A: {unit: trooper}, B: {unit: trooper}, x: {encounter: bonded_store, face: up}}
    play: [use A x, use A x, use B x, cannot use B x]
    expect: {honor: 3, threat: 6}
