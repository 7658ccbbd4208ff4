# The same both ways up. The outer 5 mm are one colour, which hides a printer's drift.
with:
  low: =options.ink == "low"
layers:
  - {shape: rect, box: bleed, fill: "#231a2e", when: not low}
  - {image: monjan/back, color: "#472b82", line_art: =low}
