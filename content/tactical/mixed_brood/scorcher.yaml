tactical:
  units:
    scorcher:
      name: Scorcher
      text: It spits something that burns through a whole file of men.
      kind: enemy
      cost: 2
      points: 5
      melee: 2
      arms: bile
      figure: {body: scorcher}
  weapons:
    bile: {name: Bile, area: flame, kills_on: 3, kills_marines_on: 5, cost: 3, range: 5, shots: 2}
