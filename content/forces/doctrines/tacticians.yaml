doctrines:
  tacticians:
    name: Tacticians
    text: Roll one more die for command points.
    modifiers:
      planning: {value: command_value, add: 1}
