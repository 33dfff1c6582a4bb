doctrines:
  grenadiers:
    name: Grenadiers
    text: Each marine starts with two grenades more.
    rules:
      issued:
        when: game_starts
        do:
          - give_weapon:
              weapon: grenade
              target: {all: models, in: the_squad}
          - give_weapon:
              weapon: grenade
              target: {all: models, in: the_squad}
