encounters:
  musk_gland:
    name: Musk gland
    text: They know each other by smell.
    icon: scent
    picture: {prop: gland, backdrop: growth}
    count: 0
    actions:
      smear:
        label: Smear it on
        rules_text: He is reeking.
        uses: 2
        if: {the_model_is: marine}
        do:
          - give_status: reeking
statuses:
  reeking:
    name: Reeking
    text: They are not sure that he is prey.
    icon: scent
    colour: "#C9A0FF"
    rounds: 4
    modifiers:
      streaming_eyes: {value: shot_dice, add: -1}
    auras:
      musk: {value: melee, add: -1, applies_to: enemies, within: 2}
