encounters:
  ether_tanks:
    name: Ether tanks
    text: Enough to put a whole ward under. One bullet would do it.
    icon: gas_cylinder
    count: 0
    body: {defense: 0, hits: 1}
    rules:
      bursts:
        rules_text: Shoot them, and everyone within {target.steps} steps of them is stunned, friend or foe.
        when: destroyed
        do:
          - give_status: {status: stunned, target: {all: models, steps: 3}}
