units:
  thrall_lancer:
    extends: thrall_gunner
    name: Thrall lancer
    text: He drags a mining lance behind him.
    arms: lance
    figure: {weapon: lance, gear: tools, colour: "#7FA8E0"}
