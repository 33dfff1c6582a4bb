tiles:
  trolley_way:
    name: Trolley way
    kind: corridor
    count: 0
    shape: |
      +....#
      #g...+
    tokens: {g: gurney}
