encounters:
  chirurgeon:
    name: Chirurgeon
    text: Its many arms twitch awake.
    icon: medical_bag
    colour: "#7FE0B8"
    picture: {prop: surgeon, backdrop: ward, right: medicine_cabinet}
    actions:
      heal:
        label: Be healed
        rules_text: He heals all his hits. Roll a die. On {if_any}, it breaks down.
        do:
          - heal: the_model
          - roll:
              if_any: [1, 3, 5]
              hope: else
              then:
                - discard
