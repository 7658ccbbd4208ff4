# The same either way up, with a wide plain edge that hides a printer's drift.
with:
  low: =options.ink == "low"
layers:
  - {shape: rect, box: bleed, fill: "#2a1438", when: not low}
  - {image: mojo/back, fit: contain, color: '="#8d76a8" if low else "#2a1438"', line_art: =low}
  - {use: mojo/logo, box: [11, 8, 41, 15.5], turns: [0, 180], with: {lettering: en}}
