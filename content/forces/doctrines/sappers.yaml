doctrines:
  sappers:
    name: Sappers
    text: One more hit on doors, barricades and walls, and a grenade each.
    modifiers:
      doors: {value: hits_on_doors, add: 1}
      barricades: {value: hits_on_barricades, add: 1}
      walls: {value: hits_on_walls, add: 1}
    rules:
      issued:
        when: game_starts
        rules_text: Each of your models starts with one more grenade.
        do:
          - give_weapon:
              weapon: grenade
              target: {all: models, in: the_squad}
