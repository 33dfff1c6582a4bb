situations:
  an_item_is_handed_to_a_friend_in_the_same_section_for_free:
    players: 2
    map: &apart |
      A..B
    pieces: &supplied
      A: {unit: trooper}
      B: {unit: trooper, player: 2, jammed: true}
      x: {encounter: supplies, held_by: A}
    play: [cannot use B x unjam, give A x B, use B x unjam]
    expect: {A: {actions: 2}, B: {jammed: false}, items: []}

  an_item_is_not_handed_to_a_friend_in_another_section:
    players: 2
    map: |
      A...B
    sections: |
      aaabb
    pieces: *supplied
    play: [cannot give A x B]

  an_item_is_not_taken_from_a_friend:
    players: 2
    map: *apart
    pieces: *supplied
    play: [cannot give B x A, end, cannot give A x B]

  a_sleeper_takes_nothing:
    players: 2
    map: *apart
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2, asleep: true}
      x: {encounter: supplies, held_by: A}
    start: {command: [1, 1]}
    play: [cannot give A x B, cannot share 1 2]

  what_one_marine_carries_only_he_can_hand_over:
    players: 2
    map: |
      ABC
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      C: {unit: trooper}
      x: {encounter: boarding_shield, held_by: A}
    play: [cannot give C x B, give A x B, end, give B x C]
    expect: {items: [boarding_shield]}

  a_command_point_is_handed_over_at_any_distance:
    players: 2
    map: |
      A...B
    sections: |
      aaabb
    pieces: &pair
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
    start: {command: [1, 1]}
    play: [cannot share 2 1, share 1 2, cannot share 1 2]
    expect: {command: [0, 2], A: {actions: 2}}

  a_squad_at_its_limit_takes_no_command_point:
    players: 2
    map: *apart
    pieces: *pair
    start: {command: [3, 3]}
    play: [cannot share 1 2]

  in_a_shared_turn_a_player_who_has_ended_can_still_give:
    options: shared_turn
    players: 2
    map: *apart
    pieces: *supplied
    start: {command: [1, 1]}
    play: [end 1, give A x B, share 1 2]
    expect: {command: [0, 2]}
