encounters:
  vault:
    name: Vault
    text: Nothing aboard has managed to scratch it.
    icon: safe_square
    picture: {prop: vault, backdrop: room}
    count: 0
    actions:
      unlock:
        label: Unlock the vault
        rules_text: It takes the vault key. Gain {gain.honor} honor.
        if: {carries: vault_key}
        do:
          - gain: {honor: 4}
          - discard: {all: items, id: vault_key, in: the_squad}
          - discard
