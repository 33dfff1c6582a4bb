statuses:
  corroded:
    name: Corroded
    text: The armour smokes and the joints stick.
    icon: water_alert
    colour: "#D8E04A"
    rounds: 2
    modifiers:
      eaten: {value: defense, add: -1}
      stiff: {value: melee, add: -1}
