units:
  tyrant:
    name: Tyrant
    text: The first of the brood, and the largest.
    kind: enemy
    cost: 3
    defense: 4
    melee: 5
    hits: 3
    figure: {body: tyrant}
