units:
  bulwark_flamer:
    extends: bulwark
    name: Bulwark flamer
    text: Three bursts of fire, and then his fists.
    arms: flamer
    figure: {weapon: flamer, gear: tanks}
