hulks:
  warship:
    name: Warship
    text: A ship of the line, built to be defended.
    icon: shield_half_full
