tactical:
  cards:
    spare_drum:
      name: Spare drum
      text: Somebody carried it all this way.
      icon: ammunition
      deck: marines
      kind: order
      count: 2
      do:
        - reload:
            target: {chosen: marines}
            shots: 2
