# yaml-language-server: $schema=../../../schemas/template.schema.json
# The verse's first kana, in a ring at the top right of both cards of a pair.
layers:
  - {shape: ellipse, box: [33.4, 4.8, 13, 13], fill: white, stroke: "#c1272d", stroke_width: 0.7}
  - {text: =kana, at: [39.9, 11.2], font: Noto Serif JP, bold: true, font_size: 25, color: "#231815"}
