doctrines:
  grenadiers:
    name: Grenadiers
    text: Each marine starts with two grenades more.
    rules:
      issued:
        when: game_starts
        rules_text: Each of your models starts with two more grenades.
        do:
          - give_weapon:
              weapon: grenade
              target: {all: models, in: the_squad}
          - give_weapon:
              weapon: grenade
              target: {all: models, in: the_squad}
