encounters:
  lost_banner:
    name: Lost banner
    text: The colours of a company that never came back.
    icon: flag_variant
    colour: "#7FE0B8"
    picture: {prop: banner, backdrop: shrine, left: body}
    count: 0
    actions:
      raise:
        label: Raise the banner
        if: {the_model_is: marine}
        do:
          - take
    item:
      held_by: model
      modifiers:
        awkward: {value: shot_dice, add: -1}
      rules:
        rallying:
          when: turn_starts
          rules_text: Roll a die as your turn starts. On {if_at_least} or more, gain {gain.command} command point.
          do:
            - roll:
                if_at_least: 4
                then:
                  - gain: {command: 1}
        brought_home:
          when: bearer_leaves
          rules_text: Carry it off the hulk for {gain.honor} honor.
          do:
            - gain: {honor: 2}
