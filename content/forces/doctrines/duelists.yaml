doctrines:
  duelists:
    name: Duelists
    text: Reroll the lowest die of a melee that you would lose.
    modifiers:
      footwork: {value: melee_rerolls, add: 1}
