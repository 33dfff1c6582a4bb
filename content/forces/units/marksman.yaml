units:
  marksman:
    name: Marksman
    text: One shot, one prayer, one step back.
    kind: enemy
    cost: 2
    defense: 2
    melee: 1
    hits: 1
    figure: {body: marksman}
    sound: marksman
    arms: long_rifle
    behaviour: {prefers: hurt, keeps_away: 8}
