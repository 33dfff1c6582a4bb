units:
  scorcher:
    name: Scorcher
    text: It spits something that burns through a whole file of men.
    kind: enemy
    cost: 2
    defense: 2
    melee: 3
    hits: 1
    arms: bile
    figure: {body: scorcher}
