statuses:
  buried:
    name: Buried
    text: Only its tail is left to shoot at.
    icon: shovel
    colour: "#B08A5A"
    rounds: 1
    modifiers:
      under_the_deck: {value: defense, add: 3}
