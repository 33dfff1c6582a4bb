encounters:
  lifting_frame:
    name: Lifting frame
    text: Built to stack containers. It is not fussy about what it grips.
    icon: robot_industrial
    colour: "#7FE0B8"
    picture: {prop: lifting_frame, backdrop: hold}
    count: 0
    actions:
      strap_in:
        label: Strap in
        rules_text: He is strapped in until he climbs out.
        if: [{the_model_is: marine}, {not: {has_status: {status: strapped_in, of: the_model}}}]
        do:
          - give_status: strapped_in
          - discard
statuses:
  strapped_in:
    name: Strapped in
    text: Strong, slow, and no use with a trigger.
    icon: robot_industrial
    colour: "#FFC857"
    modifiers:
      claws: {value: melee, add: 2}
      cage: {value: defense, add: 1}
      clumsy: {value: shot_dice, add: -1}
      slow: {value: move, at_most: 4}
    actions:
      climb_out:
        label: Climb out
        rules_text: Leave the frame here, for anyone to use.
        do:
          - end_status: strapped_in
          - place: lifting_frame
