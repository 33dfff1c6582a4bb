tactical:
  units:
    skitter:
      name: Skitter
      text: There is never just one.
      kind: enemy
      cost: 0.5
      points: 7
      melee: 1
      defense: 5
      traits: leaps
      figure: {body: skitter}
