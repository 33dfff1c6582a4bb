encounters:
  armourers_bench:
    name: Armourer's bench
    text: The safety limiter comes off with one screw.
    icon: tools
    colour: "#7FE0B8"
    picture: {prop: tools, backdrop: armoury, left: gun_rack}
    count: 0
    actions:
      overcharge:
        label: Overcharge his gun
        rules_text: His gun is overcharged.
        uses: 2
        if: [{the_model_is: marine}, {not: {has_status: {status: overcharged, of: the_model}}}]
        do:
          - give_status: overcharged
statuses:
  overcharged:
    name: Overcharged
    text: The barrel is too hot to touch.
    icon: flash_alert
    colour: "#FFC857"
    modifiers:
      hot: {value: shot_dice, add: 1}
    rules:
      backfires:
        rules_text: When a shot of his misses, this ends, and he is attacked with {attack.dice} dice.
        when: attack_misses
        if: {attack_is: shot}
        do:
          - end_status: {status: overcharged, target: this}
          - attack: {dice: 2, target: this}
