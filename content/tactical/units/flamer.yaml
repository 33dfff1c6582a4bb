tactical:
  units:
    flamer:
      name: Flamer
      text: Six shots, and each one closes a section.
      arms: flamer
      figure: {body: bulwark, weapon: flamer, gear: tanks}
