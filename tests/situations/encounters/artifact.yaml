situations:
  an_artifact_is_worth_nothing_until_someone_leaves:
    map: |
      Ax.
    pieces:
      A: {unit: trooper}
      x: {encounter: artifact, face: up}
    play: [use A x]
    expect: {items: [artifact], honor: 0}

  an_artifact_is_worth_two_honor_if_any_of_the_squad_leaves:
    map: |
      eB.xAs
    pieces:
      A: {unit: trooper}
      B: {unit: trooper}
      s: {unit: stalker}
      x: {encounter: artifact, face: up}
      e: {end: exit}
    dice: [2, 1, 6, 5, 1]
    play: [use A x, melee A s, leave B]
    expect: {A: dead, honor: 2}

  an_artifact_is_lost_with_the_whole_squad:
    map: |
      eB.xAs
    pieces:
      A: {unit: trooper}
      B: {unit: trooper, player: 2}
      s: {unit: stalker}
      x: {encounter: artifact, face: up}
      e: {end: exit}
    players: 2
    dice: [2, 1, 6, 5, 1]
    play: [use A x, melee A s, leave B]
    expect: {honor: [0, 0]}
