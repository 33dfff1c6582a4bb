statuses:
  choking:
    name: Choking
    text: The filters were not made for this.
    icon: lungs
    colour: "#C8B8E8"
    rounds: 1
    modifiers:
      streaming_eyes: {value: shot_dice, add: -1}
