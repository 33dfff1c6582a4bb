hulks:
  overgrown:
    name: Overgrown hulk
    text: The brood has grown over the ship, and made it a nest.
    icon: sprout
