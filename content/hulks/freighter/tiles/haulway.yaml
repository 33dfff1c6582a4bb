tiles:
  haulway:
    name: Haulway
    kind: corridor
    count: 0
    shape: |
      +....#
      #....+
