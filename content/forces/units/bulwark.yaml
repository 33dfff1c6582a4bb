units:
  bulwark:
    name: Bulwark
    text: A walking bunker.
    defense: 3
    melee: 3
    hits: 4
    move: 5
    arms: twin_rifle
    figure: {body: bulwark, weapon: twin_rifle}
