# yaml-language-server: $schema=../../../schemas/template.schema.json
# A number with its icon, in the box that `use` gives.
layers:
  - box: trim
    radius: 3.6
    fill: "#14121c"
    stroke: =trim
    stroke_width: 0.35
    gap: 1
    align: center
    valign: middle
    row:
      - {image: "icons/{{ icon }}.svg", width: 3.8, color: =trim}
      - {text: =value, font: Poppins, bold: true, font_size: 13, color: white}
