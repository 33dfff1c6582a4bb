tactical:
  units:
    oracle:
      name: Oracle
      text: It has already seen you die.
      kind: enemy
      cost: 3
      points: 5
      melee: 2
      hits: 2
      traits: warded
      arms: mind_4
      figure: {body: oracle}
  weapons:
    mind_4: {name: Psychic attack of rank 4, dice: 4, kills_on: 6, cost: 4, range: 6, shots: 2, traits: psychic}
