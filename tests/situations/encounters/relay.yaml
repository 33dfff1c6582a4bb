situations:
  the_relay_uses_another_token_from_afar:
    map: |
      Ax...z.w
    pieces:
      A: {unit: trooper}
      z: {encounter: data, face: up}
      w: {encounter: lab, face: up}
      x: {encounter: relay, face: up}
    play: [use A x, choose z]
    expect: {honor: 1, z: gone, x: {face: up}, A: {actions: 1}}

  the_relay_flips_a_face_down_token:
    map: |
      Ax...z.w
    sections: |
      11122222
    pieces:
      A: {unit: trooper}
      z: {encounter: victim}
      w: {encounter: data}
      x: {encounter: relay, face: up}
    play: [use A x, choose z]
    expect: {command: 1, z: gone}

  an_ambush_flipped_by_the_relay_waits:
    map: |
      Ax...z.w
    sections: |
      11122222
    pieces:
      A: {unit: trooper}
      z: {encounter: ambush}
      w: {encounter: data}
      x: {encounter: relay, face: up}
    play: [use A x, choose z]
    expect: {z: {face: up}, enemies: 0, threat: 0}

  the_relay_picks_nothing_up_and_works_no_other_relay:
    map: |
      Ax...zwvq
    pieces:
      A: {unit: trooper}
      z: {encounter: artifact, face: up}
      w: {encounter: supplies, face: up}
      v: {encounter: servo_skull, face: up}
      q: {encounter: relay, face: up}
      x: {encounter: relay, face: up}
    play: [cannot use A x]

  the_relay_vents_an_airlock_but_is_no_way_out:
    map: |
      Ax...zs.w
    sections: |
      111222222
    pieces:
      A: {unit: trooper}
      s: {unit: stalker}
      z: {encounter: airlock, face: up}
      w: {encounter: data, face: up}
      x: {encounter: relay, face: up}
    dice: [5, 3, 4, 2]
    play: [use A x, choose z, cannot choose leave]
    expect: {s: dead, A: {at: A}}
