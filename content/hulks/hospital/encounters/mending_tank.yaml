encounters:
  mending_tank:
    name: Mending tank
    text: It grows bone back thicker than it was. You have to be asleep for that.
    icon: bathtub
    colour: "#7FE0B8"
    count: 0
    actions:
      soak:
        label: Climb into the tank
        rules_text: He heals all hits and has +1 defense for good, but he is helpless until the end of the next round.
        if: {the_model_is: marine}
        do:
          - give_status: mended
          - heal
          - give_status: {status: stunned, rounds: 1}
          - discard
statuses:
  mended:
    name: Mended
    text: Thicker in the bone.
    icon: bone
    colour: "#7FE0B8"
    modifiers:
      thick: {value: defense, add: 1}
