encounters:
  data:
    name: Data
    text: The last log of the watch.
    icon: database
    picture: {prop: terminal, backdrop: room}
    count: 3
    actions:
      download:
        label: Download the data
        do:
          - gain: {honor: 1}
          - discard
