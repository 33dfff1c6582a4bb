statuses:
  fruiting:
    name: Fruiting
    text: It is dying, so it seeds.
    icon: mushroom
    colour: "#F08070"
    rules:
      begins:
        when: given
        do:
          - say: The heartrot splits open, and its young spill out.
    actions:
      seed:
        label: Seed
        rules_text: It sheds two sporelings a turn.
        costs: {actions: 0}
        uses: 4
        do:
          - spawn: sporeling
          - spawn: sporeling
