statuses:
  poisoned:
    name: Poisoned
    text: It is in the blood now.
    icon: skull_crossbones
    colour: "#9BE564"
    rounds: 2
    rules:
      burns:
        when: enemy_turn_starts
        rules_text: It is attacked with {attack.dice} die as each enemy turn starts.
        do: {attack: {dice: 1, target: this}}
    actions:
      treat:
        label: Treat the poison
        rules_text: The poison ends.
        do: {end_status: {status: poisoned, target: this}}
