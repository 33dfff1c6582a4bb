tactical:
  units:
    adept_master:
      name: Adept master
      text: He hardly needs the pistol.
      kind: enemy
      cost: 2
      points: 5
      defense: 5
      arms: [mind_3, pistol]
      figure: {body: adept, weapon: pistol, gear: banner, colour: "#E0C050", scale: 1.1}
  weapons:
    mind_3: {name: Psychic attack of rank 3, dice: 3, kills_on: 6, cost: 4, range: 6, shots: 2, traits: psychic}
    pistol: {name: Pistol, dice: 1, kills_on: 6, cost: 2, range: 4}
