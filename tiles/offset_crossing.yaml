tiles:
  offset_crossing:
    name: Offset crossing
    kind: junction
    count: 1
    tint: "#5C626A"
    shape: |
      #+##
      +..+
      ##+#
