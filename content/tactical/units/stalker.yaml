tactical:
  units:
    stalker:
      name: Stalker
      text: Fast, silent and all claws.
      kind: enemy
      points: 6
      melee: 3
      figure: {body: stalker}
