statuses:
  stunned:
    name: Stunned
    text: Everything is white, and ringing.
    icon: flash
    colour: "#8FD8FF"
    rounds: 1
    modifiers:
      reeling: {value: actions, add: -1}
