units:
  scout:
    name: Scout
    text: Light armour, and deadly at close range.
    defense: 1
    melee: 2
    hits: 3
    arms: [shotgun, grenade]
    figure: {body: scout, weapon: shotgun}
