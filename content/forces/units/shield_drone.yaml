units:
  shield_drone:
    name: Shield drone
    text: The air hums, and your shots slide off it.
    kind: enemy
    cost: 1
    defense: 1
    melee: 2
    hits: 1
    figure: {body: shield_drone}
    sound: shield_drone
    behaviour: {keeps_away: 4, patience: 4}
    auras:
      shield: {value: defense, add: 2, applies_to: enemies, within: 4}
