units:
  oracle:
    name: Oracle
    text: It has already seen you die.
    kind: enemy
    cost: 3
    defense: 3
    melee: 3
    hits: 3
    psychic: 4
    figure: {body: oracle}
