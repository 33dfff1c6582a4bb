units:
  sentry_gun:
    name: Sentry gun
    text: It shoots whoever comes in.
    kind: machine
    defense: 3
    melee: 1
    hits: 3
    move: 0
    arms: sentry_cannon
    figure: {body: turret}
