statuses:
  exalted:
    name: Exalted
    text: His wounds shine.
    icon: weather_sunny
    colour: "#FFF4D0"
    auras:
      rapture: {value: actions, add: 1, applies_to: enemies, within: 6}
    rules:
      begins:
        rules_text: A penitent comes as it begins.
        when: given
        do:
          - say: The prophet shows his wounds, and the faithful come running.
          - spawn: penitent
