layers:
  - {shape: rect, box: bleed, fill: "#ddd"}
  - {text: =game.title, at: center}
