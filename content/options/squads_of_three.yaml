options:
  squads_of_three:
    name: Squads of three
    text: "A quicker evening: each squad brings its sergeant and the two marines nearest the front."
    icon: account_group
    modifiers:
      few: {value: squad_size, at_most: 3}
