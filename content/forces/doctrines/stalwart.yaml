doctrines:
  stalwart:
    name: Stalwart
    text: Reroll the lowest die of any defense that would fail.
    modifiers:
      grit: {value: defense_rerolls, add: 1}
