# yaml-language-server: $schema=../../../schemas/template.schema.json
layers:
  - {shape: rect, box: bleed, fill: "#25573f"}
  - {image: "{{ kana.picture }}.svg", box: [3, 3, 46, 67], radius: 1}
  - {use: initial}
