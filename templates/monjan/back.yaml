# The same both ways up. It fades to a plain edge with no frame, which hides a printer's drift.
with:
  low: =options.ink == "low"
layers:
  - {shape: rect, box: bleed, fill: "#231a2e", when: not low}
  - {image: monjan/back, color: "#ffd83e", line_art: =low}
