units:
  servo_skull:
    name: Servo skull
    text: It sees, explores and works tokens, and slips past anything.
    kind: machine
    defense: 1
    melee: 0
    hits: 1
    unobtrusive: true
    figure: {body: skull}
