units:
  ripper:
    name: Ripper
    text: Doors barely slow it down.
    kind: enemy
    cost: 2
    defense: 3
    melee: 4
    hits: 2
    modifiers:
      rending: {value: hits_on_doors, add: 1}
    figure: {body: ripper}
