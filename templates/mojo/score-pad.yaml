layers:
  - {shape: rect, box: bleed, fill: "#ddd"}
  - {text: =id, at: center}
