encounters:
  stun_charges:
    name: Stun charges
    text: Issued for mutinies.
    icon: flare
    colour: "#7FE0B8"
    count: 0
    counters:
      charges: {start: 2}
    actions:
      collect:
        label: Take the charges
        do: take
    item:
      actions:
        throw:
          label: Throw a stun charge
          rules_text: >-
            Pick an enemy in sight within {target.within.1} squares. It is stunned, and so is everyone next to it,
            friend or foe. Charges left: {counter.charges}.
          costs: {counters: {counter: charges}}
          target: {chosen: enemies, within: 6, in_sight: true, of: the_model}
          do:
            - give_status: {status: stunned, target: {all: models, within: 1, of: the_target}}
            - if: {compare: {amount: {counter: charges}, equals: 0}}
              then: discard
