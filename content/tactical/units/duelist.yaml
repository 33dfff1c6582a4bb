tactical:
  units:
    duelist:
      name: Duelist
      text: He fights them with their own weapons.
      wargear: claws
      figure: {body: bulwark, weapon: claws}
