# yaml-language-server: $schema=../../../schemas/template.schema.json
layers:
  - {shape: rect, box: bleed, fill: "#25573f"}
  - {image: waves.svg, box: [3, 3, 46, 67], radius: 1}
  - text: =game.title
    vertical: true
    at: center
    padding: [3.5, 2]
    fill: "#fffaee"
    stroke: "#c9a65c"
    stroke_width: 0.5
    font: Noto Serif JP
    font_size: 13
    letter_spacing: 0.06
    color: "#231815"
