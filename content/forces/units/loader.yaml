units:
  loader:
    name: Loader
    text: It stacks whatever is in its way.
    kind: enemy
    cost: 2
    defense: 3
    melee: 4
    hits: 3
    move: 4
    figure: {body: loader}
    sound: loader
    behaviour: {draws_fire: true}
    modifiers:
      forks: {value: hits_on_doors, add: 1}
    rules:
      shove:
        when: attack_hits
        do: {push: {target: the_target, squares: 2}}
