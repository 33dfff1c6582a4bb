units:
  shieldbearer:
    name: Shieldbearer
    text: That used to be a door.
    kind: enemy
    cost: 2
    defense: 4
    melee: 2
    hits: 2
    move: 5
    figure: {body: shieldbearer}
    sound: shieldbearer
    behaviour: {draws_fire: true}
    auras:
      cover: {value: defense, add: 1, applies_to: enemies, within: 2}
