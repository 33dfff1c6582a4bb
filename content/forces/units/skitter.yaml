units:
  skitter:
    name: Skitter
    text: There is never just one.
    kind: enemy
    cost: 0.5
    defense: 1
    melee: 1
    hits: 1
    figure: {body: skitter}
