tactical:
  units:
    marine:
      name: Marine
      text: Slow, heavy, and hard to get past.
      arms: twin_rifle
      figure: {body: bulwark, weapon: twin_rifle}
