# What all fronts share. The template that uses it passes `ink`, `emblem` and the emblem's `y`.
layers:
  # The edge is bare paper, so a cut that is a little off does not show. `box: bleed` would run past the cut.
  - box: safe
    radius: 2.6
    when: options.ink == "full"   # not with --set ink=low
    group:
      - {shape: polygon, sides: 18, star: 0.3, at: [50%, =y], width: 150, height: 150, fill: "=ink | mix('white', 0.93)"}
  - box: safe
    group:
      - {shape: ellipse, at: [50%, =y], width: 39, height: 39, fill: white, stroke: "=ink | mix('white', 0.5)"}
      - {shape: ellipse, at: [50%, =y], width: 35, height: 35, stroke: =ink, stroke_width: 0.45}
      - {image: =emblem, at: [50%, =y], width: 22, height: 22, color: =ink}
  - {shape: rect, box: safe, radius: 2.6, stroke: =ink, stroke_width: 0.45}
