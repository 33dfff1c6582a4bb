units:
  stalker:
    name: Stalker
    text: Fast, silent and all claws.
    kind: enemy
    cost: 1
    defense: 2
    melee: 3
    hits: 1
    figure: {body: stalker}
