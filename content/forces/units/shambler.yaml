units:
  shambler:
    name: Shambler
    text: The name tag is still legible.
    kind: enemy
    cost: 1
    defense: 1
    melee: 2
    hits: 2
    move: 4
    figure: {body: shambler}
    sound: shambler
    rules:
      regrows:
        rules_text: It heals {hits} hit as each enemy turn ends.
        when: enemy_turn_ends
        if: {this_is: hurt}
        do: {heal: {target: this, hits: 1}}
