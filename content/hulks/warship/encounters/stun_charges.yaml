encounters:
  stun_charges:
    name: Stun charges
    text: Issued for mutinies.
    icon: flare
    colour: "#7FE0B8"
    picture: {prop: grenades, backdrop: armoury}
    count: 0
    counters:
      charge: {start: 2}
    actions:
      collect:
        label: Take the charges
        do: take
    item:
      actions:
        throw:
          label: Throw a stun charge
          rules_text: >-
            Pick an enemy in sight within 6 squares. It is out cold, and so is everyone next to it,
            friend or foe. Charges left: {counter.charge}.
          costs: {counters: {counter: charge}}
          target: {chosen: enemies, within: 6, in_sight: true, of: the_model}
          do:
            - give_status: {status: out_cold, target: {all: models, within: 1, of: the_target}}
            - if: {compare: {amount: {counter: charge}, equals: 0}}
              then: discard
