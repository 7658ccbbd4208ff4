# What lies behind every panel of the box: rays inside an even edge, so that a fold may miss a little.
with:
  low: =options.ink == "low"
layers:
  - {shape: rect, box: bleed, fill: "#231a2e", when: not low}
  - {image: monjan/box/rays, when: not low, box: [1.5, 1.5, =panel.width - 3, =panel.height - 3], radius: 1.5, fit: cover}
  - {shape: rect, box: [1.5, 1.5, =panel.width - 3, =panel.height - 3], radius: 1.5, stroke: ="#472b82" if low else "#ffc93c", stroke_width: 0.4}
