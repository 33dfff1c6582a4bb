tactical:
  units:
    adept:
      name: Adept
      text: A whisper in your skull, and a flamer in his hands.
      kind: enemy
      cost: 2
      points: 5
      defense: 5
      arms: [mind_1, hand_flamer]
      figure: {body: adept, weapon: flamer, gear: tanks}
  weapons:
    mind_1: {name: Psychic attack of rank 1, dice: 1, kills_on: 6, cost: 4, range: 6, shots: 3, traits: psychic}
    hand_flamer: {name: Hand flamer, area: flame, kills_on: 3, kills_marines_on: 6, cost: 2, range: 4, shots: 2}
