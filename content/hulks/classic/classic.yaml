hulks:
  classic:
    name: Classic
    text: Tight corridors and small rooms, as on the tabletop.
    icon: rocket_launch
