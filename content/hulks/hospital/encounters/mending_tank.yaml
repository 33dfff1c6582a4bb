encounters:
  mending_tank:
    name: Mending tank
    text: It grows bone back thicker than it was. You have to be asleep for that.
    icon: bathtub
    colour: "#7FE0B8"
    picture: {prop: tank, backdrop: ward}
    count: 0
    actions:
      soak:
        label: Climb into the tank
        rules_text: He heals all his hits and is mended. He is out cold for this turn and his next.
        if: {the_model_is: marine}
        do:
          - give_status: mended
          - heal
          - give_status: out_cold
          - discard
statuses:
  mended:
    name: Mended
    text: Thicker in the bone.
    icon: bone
    colour: "#7FE0B8"
    modifiers:
      thick: {value: defense, add: 1}
