units:
  adept_master:
    extends: adept
    name: Adept master
    text: He hardly needs the pistol.
    psychic: 3
    arms: pistol
    figure: {weapon: pistol, colour: "#E0C050"}
