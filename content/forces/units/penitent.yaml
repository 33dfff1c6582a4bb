units:
  penitent:
    name: Penitent
    text: Every bullet is a sin forgiven.
    kind: enemy
    cost: 1
    defense: 2
    melee: 1
    hits: 3
    move: 5
    figure: {body: penitent}
    sound: penitent
    behaviour: {draws_fire: true}
