units:
  adept:
    name: Adept
    text: A whisper in your skull, and a flamer in his hands.
    kind: enemy
    cost: 2
    defense: 2
    melee: 2
    hits: 2
    psychic: 1
    arms: flamer
    figure: {body: adept, weapon: flamer, gear: tanks}
