units:
  sporeling:
    name: Sporeling
    text: It is looking for somewhere warm to grow.
    kind: enemy
    cost: 0.5
    defense: 1
    melee: 2
    hits: 1
    figure: {body: sporeling}
    sound: sporeling
    behaviour: {prefers: hurt}
    rules:
      infects:
        when: attack_hits
        do: {give_status: {status: poisoned, target: the_target}}
