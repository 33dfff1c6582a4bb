options:
  jamming_signal:
    name: Jamming signal
    text: Keep only 1 command point, and 1 more for each jammer that you destroy.
    icon: access_point_off
    modifiers:
      static: {value: command_limit, set: 1}
    patch:
      encounters:
        supplies:
          name: Jammer
          text: It howls on every channel.
          icon: access_point
          colour: "#FF8A5C"
          body:
            defense: 1
            hits: 1
          actions:
            take: {remove: true}
          item: {remove: true}
          rules:
            silenced:
              when: destroyed
              do:
                - modify: {target: the_squad, value: command_limit, add: 1}
