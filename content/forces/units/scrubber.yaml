units:
  scrubber:
    name: Scrubber
    text: You are a stain.
    kind: enemy
    cost: 1
    defense: 2
    melee: 3
    hits: 1
    move: 5
    figure: {body: scrubber}
    sound: scrubber
