tiles:
  t_junction:
    name: T-junction
    kind: junction
    count: 8
    tint: "#5C626A"
    shape: |
      +.+
      #+#
