encounters:
  relay:
    name: Relay
    text: Every system aboard answers to this panel.
    icon: electric_switch
    actions:
      patch_in:
        label: Patch into another token
        do:
          - use_from_afar
