encounters:
  vault_key:
    name: Vault key
    text: It was still round the purser's neck.
    icon: key_variant
    colour: "#7FE0B8"
    picture: {prop: key, backdrop: room, right: body}
    count: 0
    shuffled_with: vault    # the vault lies a few tokens behind it in the deck
    actions:
      take:
        label: Take the key
        do:
          - take
