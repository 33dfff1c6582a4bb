tactical:
  cards:
    armour_holds:
      name: Armour holds
      text: The plate splits, and no more than the plate.
      icon: shield_check
      deck: marines
      kind: order
      count: 4
      when: model_hit
      if: {the_model_is: marine}
      do:
        - modify: {target: the_model, value: save, set: 4, until: turn_ends}
