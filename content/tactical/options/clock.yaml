tactical:
  options:
    clock:
      name: Clock
      text: You have 2 minutes for your turn, and 30 seconds more for each sergeant and captain.
      icon: timer_sand
      mechanics: {clock: 120}
