statuses:
  entangled:
    name: Entangled
    text: It tightens when you pull.
    icon: sprout
    colour: "#3FB8A0"
    rounds: 1
    modifiers:
      held: {value: move, at_most: 2}
