units:
  lurker:
    name: Lurker
    text: It is counting, too.
    kind: enemy
    cost: 1
    defense: 1
    melee: 2
    hits: 1
    figure: {body: lurker}
    sound: lurker
    behaviour: {waits_for: 3}
    rules:
      venom:
        when: attack_hits
        do: {give_status: {status: poisoned, target: the_target}}
