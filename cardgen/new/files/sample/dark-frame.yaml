# What all fronts share. The template that uses it passes `ink`, `emblem` and the emblem's `y`.
with:
  low: =options.ink == "low"   # from --set ink=low
layers:
  # `bleed` runs past the cut. Every card has the same edge, so a cut that is a little off does not show.
  - {shape: rect, box: bleed, when: not low, fill: "#1c2030"}
  - box: safe
    radius: 2.2
    when: not low
    group:
      - {shape: rect, fill: ["=ink | mix('white', 0.1)", "=ink | mix('black', 0.35)"]}   # two colours: a gradient
      - {shape: polygon, sides: 18, star: 0.3, at: [50%, =y], width: 150, height: 150, fill: "#ffffff12"}
      - {shape: ellipse, at: [50%, =y], width: 39, height: 39, stroke: "#ffffff80", stroke_width: 0.3}
      - {shape: ellipse, at: [50%, =y], width: 35, height: 35, fill: "#fffaf0"}
  - {shape: rect, box: safe, radius: 2.2, when: low, stroke: =ink}
  - box: safe
    group:
      - {image: =emblem, at: [50%, =y], width: 22, height: 22, color: =ink}
