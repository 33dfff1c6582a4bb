tiles:
  ward_crossing:
    name: Ward crossing
    kind: junction
    count: 0
    shape: |
      ##+##
      +...#
      #...+
      ##+##
