mod: {name: Enemy words, made_for: "0.2"}
