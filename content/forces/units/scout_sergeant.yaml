units:
  scout_sergeant:
    extends: scout
    name: Scout sergeant
    text: Never short of a plan.
    melee: 3
    command: 4
    figure: {weapon: sword, gear: banner}
