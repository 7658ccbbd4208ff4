# yaml-language-server: $schema=../../../schemas/template.schema.json
layers:
  - {shape: rect, box: bleed, fill: "#25573f"}
  - box: [3, 3, 46, 67]
    radius: 1
    group:
      - {shape: rect, fill: "#fffaee"}
      - {image: mist.svg, color: "=tables.season[kana.season].tint"}
  - {use: initial}
  # Each column starts lower than the last, as a verse is brushed on a poem card.
  - text: "{{ kana.verse[0] }}\n　{{ kana.verse[1] }}\n　　　{{ kana.verse[2] }}"
    vertical: true
    box: [6, 19, 40.4, 49]
    font: Noto Serif JP
    font_size: 16.5
    shrink_to: 14
    line_height: 2.2
    letter_spacing: 0.03
    lines: 3
    color: "#231815"
