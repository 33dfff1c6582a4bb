encounters:
  servo_skull:
    name: Servo skull
    text: It bobs up hopefully.
    icon: quadcopter
    colour: "#7FE0B8"
    picture: {prop: skull_drone, backdrop: room}
    actions:
      take:
        label: Take the skull
        do:
          - take
    item:
      actions:
        launch:
          label: Launch the skull
          rules_text: A servo skull joins your squad.
          costs: {actions: 0}
          do:
            - spawn: {unit: servo_skull, near: the_model}
            - discard
