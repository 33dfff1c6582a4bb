tactical:
  units:
    elder_tyrant:
      name: Elder tyrant
      text: It was old when the ship was new.
      kind: enemy
      points: 6
      melee: 4
      melee_bonus: 3
      hits: 2
      cost: 3
      counts_as: 3
      figure: {body: tyrant, colour: "#B04AE0", scale: 1.15}
