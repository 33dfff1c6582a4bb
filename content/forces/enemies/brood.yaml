enemies:
  brood:
    name: Brood
    text: Stalkers, led by a tyrant.
    icon: spider
    common: stalker
    common_weight: 10
    leader: tyrant
    leader_weight: 1
