# yaml-language-server: $schema=../../../schemas/template.schema.json
# A wide white edge hides the drift between the two sides of a sheet.
layers:
  - {shape: rect, box: bleed, fill: white}
  - {image: back.svg, at: center, width: 54.5}
