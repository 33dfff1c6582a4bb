encounters:
  officers_locker:
    name: Officer's locker
    text: You have time to carry one thing.
    icon: locker
    colour: "#7FE0B8"
    picture: {prop: locker, backdrop: room}
    count: 0
    actions:
      open:
        label: Open the locker
        rules_text: Take {gain.honor} honor or {gain.command} command points.
        do:
          - choose:
              medals:
                label: His medals, for 2 honor
                do:
                  - gain: {honor: 2}
              plans:
                label: His deck plans, for 2 command points
                do:
                  - gain: {command: 2}
          - discard
