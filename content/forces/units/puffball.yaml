units:
  puffball:
    name: Puffball
    text: Do not poke it.
    kind: enemy
    cost: 1
    defense: 1
    melee: 1
    hits: 1
    move: 5
    figure: {body: puffball}
    sound: puffball
    rules:
      bursts:
        rules_text: It bursts when it dies, and leaves each marine in sight within {within} choking.
        when: destroyed
        do: {give_status: {status: choking, target: {all: marines, within: 2, in_sight: true}}}
