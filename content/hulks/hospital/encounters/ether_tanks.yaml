encounters:
  ether_tanks:
    name: Ether tanks
    text: Enough to put a whole ward under. One bullet would do it.
    icon: gas_cylinder
    picture: {prop: cylinders, backdrop: ward}
    count: 0
    body: {defense: 0, hits: 1}
    rules:
      bursts:
        rules_text: Shoot them, and everyone within {target.steps} steps is out cold, friend or foe.
        when: destroyed
        do:
          - give_status: {status: out_cold, target: {all: models, steps: 3}}
statuses:
  out_cold:
    name: Out cold
    text: Nothing will wake it just yet.
    icon: sleep
    colour: "#8FD8FF"
    rounds: 1
    helpless: true
    rules:
      shrugged_off:
        rules_text: The enemy leader is only stunned.
        when: given
        if: [{this_is: enemy}, {this_is: leader}]
        do:
          - end_status: {status: out_cold, target: this}
          - give_status: {status: stunned, target: this}
