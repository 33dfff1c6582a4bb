tiles:
  crossing:
    name: Crossing
    kind: junction
    count: 8
    tint: "#5C626A"
    shape: |
      #+#
      +.+
      #+#
