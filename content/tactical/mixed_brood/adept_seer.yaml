tactical:
  units:
    adept_seer:
      name: Adept seer
      text: He finds you through the walls.
      kind: enemy
      cost: 2
      points: 5
      defense: 5
      arms: [mind_2, breaker]
      figure: {body: adept, weapon: shotgun, colour: "#4FB8C8"}
  weapons:
    mind_2: {name: Psychic attack of rank 2, dice: 2, kills_on: 6, cost: 4, range: 6, shots: 3, traits: psychic}
