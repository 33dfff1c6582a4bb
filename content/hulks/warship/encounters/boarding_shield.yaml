encounters:
  boarding_shield:
    name: Boarding shield
    text: A slab of hull plate with a handle.
    icon: shield_half_full
    colour: "#7FE0B8"
    picture: {prop: shield, backdrop: armoury, right: marine}
    count: 0
    counters:
      plates: {start: 2}
    actions:
      lift:
        label: Take the shield
        if: {the_model_is: marine}
        do: take
    item:
      held_by: model
      modifiers:
        heavy: {value: move, add: -2}
      rules:
        blocks:
          rules_text: "It stops all the hits of an attack on its bearer. Attacks left before it breaks: {counter.plates}."
          when: is_hit
          do:
            - prevent_hits
            - count_down: plates
            - if: {compare: {amount: {counter: plates}, equals: 0}}
              then: [{say: The boarding shield breaks.}, discard]
      actions:
        put_down:
          label: Put the shield down
          costs: {actions: 0}
          do: drop
