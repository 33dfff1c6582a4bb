units:
  lasher:
    name: Lasher
    text: It does not come to dinner. Dinner comes to it.
    kind: enemy
    cost: 1
    defense: 1
    melee: 3
    hits: 2
    move: 3
    figure: {body: lasher}
    sound: lasher
    actions:
      lash:
        label: Lash
        rules_text: >-
          It pulls in a marine that it sees within {within}, and entangles him.
        costs: {actions: 0}
        cooldown: 2
        target: {chosen: marines, within: 5, beyond: 1, in_sight: true}
        do:
          - pull: {target: the_target, squares: 4}
          - give_status: {status: entangled, target: the_target}
