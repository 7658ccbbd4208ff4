# yaml-language-server: $schema=../../../schemas/template.schema.json
# The same both ways up: everything is drawn twice, or lies evenly round the centre.
layers:
  - {shape: rect, box: bleed, fill: "#14121c"}
  - {shape: ellipse, box: safe, fill: {radial: ["#40365c", "#14121c"]}}
  - each: {key: =tables.faction}
    with: {banner: "=tables.faction[key]", x: "=31.5 + 15 * (loop.index0 - 1)", drop: "=4 if loop.index == 2 else 0"}
    turns: [0, 180]
    group:
      - shape: polygon
        box: [=x - 6, 10, 12, 30]
        points: [[0, 0], [12, 0], [12, =20 + drop], [6, =25 + drop], [0, =20 + drop]]
        fill: ["=banner.ink | mix('black', 0.3)", =banner.ink]
        stroke: "#e8c26a"
        stroke_width: 0.35
      - {image: =banner.icon, at: [=x, =21.5 + drop], width: 7.5, color: "#fff6df"}
  - {shape: line, box: [7.5, 10, 48, 0], stroke: "#e8c26a", stroke_width: 1, cap: round, turns: [0, 180]}
  - {shape: polygon, at: center, sides: 4, star: 0.3, width: 7, height: 7, fill: "#e8c26a"}
  - {shape: line, box: [13, 44, 13, 0], stroke: "#e8c26a", stroke_width: 0.3, turns: [0, 180]}
