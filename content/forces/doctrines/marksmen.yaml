doctrines:
  marksmen:
    name: Marksmen
    text: Reroll the lowest die of a shot that would miss or jam.
    modifiers:
      aim: {value: shot_rerolls, add: 1}
