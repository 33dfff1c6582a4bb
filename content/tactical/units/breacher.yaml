tactical:
  units:
    breacher:
      name: Breacher
      text: No door is locked to him.
      arms: twin_rifle
      wargear: breaching_saw
      figure: {body: bulwark, weapon: saw, gear: tools}
