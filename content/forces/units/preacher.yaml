units:
  preacher:
    name: Preacher
    text: They run faster when he is watching.
    rules_text: >-
      It keeps {keeps_away} squares away. Other enemies within {fury.within} of it have melee +{fury.add} and
      move +{haste.add}.
    kind: enemy
    cost: 1
    defense: 1
    melee: 1
    hits: 2
    figure: {body: preacher}
    sound: preacher
    behaviour: {keeps_away: 5, patience: 4}
    auras:
      fury: {value: melee, add: 1, applies_to: enemies, within: 5}
      haste: {value: move, add: 2, applies_to: enemies, within: 5}
