units:
  scout_sergeant:
    extends: scout
    name: Scout sergeant
    text: Never short of a plan.
    melee: 3
    hits: 4
    command: 5
    figure: {weapon: sword, gear: banner}
