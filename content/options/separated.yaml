options:
  separated:
    name: Separated
    text: Each squad comes aboard in two groups, far apart.
    icon: call_split
    modifiers:
      split: {value: squad_groups, set: 2}
