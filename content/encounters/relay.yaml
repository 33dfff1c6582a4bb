encounters:
  relay:
    name: Relay
    text: Every system aboard answers to this panel.
    icon: electric_switch
    picture: {prop: switchboard, backdrop: engines}
    actions:
      patch_in:
        label: Patch into another token
        rules_text: Use any other token from here, or flip one that is face down.
        do:
          - use_from_afar
