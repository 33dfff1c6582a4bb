tactical:
  units:
    ripper:
      name: Ripper
      text: Doors barely slow it down.
      kind: enemy
      cost: 2
      points: 5
      melee: 4
      hits: 2
      figure: {body: ripper}
