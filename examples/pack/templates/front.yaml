# yaml-language-server: $schema=../../../schemas/template.schema.json
with:
  pip: suits/{{ suit }}.svg
layers:
  - {shape: rect, box: bleed, fill: white}

  # The index, in two corners.
  - box: [3, 4, 7.6, 15]
    turns: [0, 180]
    align: center
    gap: 1.3
    stack:
      - text: =rank
        font: Gentium Book Plus
        bold: true
        font_size: 22
        letter_spacing: =-0.08 if rank == 10 else 0
        line_height: 0.95
        color: =suit.ink
      - {image: =pip, height: 5.2, color: =suit.ink}

  # 2 to 10: one layer, repeated for each pip in the rank's row.
  - image: =pip
    each: {spot: =rank.pips}
    at: ["=31.75 + 12.3 * spot[0]", "=44.45 + 26.5 * spot[1]"]
    height: 13.4
    rotate: =180 if spot[1] > 0 else 0
    color: =suit.ink

  - when: rank == "A"
    group:
      - {image: halo.svg, at: center, width: 46}
      - {image: =pip, at: center, height: 22, color: =suit.ink}

  # A court's picture is half a figure, cut along a line through the card's centre.
  - when: rank.court
    group:
      - {shape: rect, box: [11.25, 8.37, 41, 72.16], fill: "#fdf6e3"}
      - {image: "courts/{{ rank.court }}-{{ suit }}.svg", box: [11.25, 8.37, 41, 41], turns: [0, 180]}
      - {image: =pip, at: [17.3, 15], height: 8.4, color: =suit.ink, turns: [0, 180]}
      - {shape: rect, box: [11.25, 8.37, 41, 72.16], stroke: "#1b2340", stroke_width: 0.3}
