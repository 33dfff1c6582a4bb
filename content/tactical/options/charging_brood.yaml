tactical:
  options:
    charging_brood:
      name: Charging brood
      text: The brood makes no plans, and runs at the nearest marine.
      icon: run_fast
      mechanics: {brood_charges: true}
