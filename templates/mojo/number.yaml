# A number card: its picture, a large numeral, an index in each corner and the pips.
with:
  low: =options.ink == "low"
  plum: "#2a1438"
  cream: '="white" if low else "#fff7e3"'
  on_ink: '="white" if color in ["blue", "red"] else plum'
  underlined: =value in [6, 9]
  values: =components[component] | selectattr("color", "eq", color) | map(attribute="value") | unique | list
layers:
  - {shape: rect, box: bleed, fill: =cream}
  - {shape: rect, box: safe, radius: 3, fill: =color.ink, when: not low}
  # A picture under the card's id (assets/mojo/red-12.png) replaces ours; a new card gets the plain one.
  - image: ["mojo/{{ id }}", mojo/plain]
    box: safe
    fit: cover
    radius: 3
    color: =color.dark if low else plum
    line_art: =low
  - {shape: rect, box: [3.25, 3.25, 56.5, 81.5], radius: 2.8, stroke: =color.ink, stroke_width: 0.5, when: low}

  - use: mojo/numeral
    box: '=[14.6, 45, 33.8, 29] if value | string | length > 1 else [13.8, 43.5, 35.4, 31 if underlined else 33.6]'
    with: {figure: =value, tint: '=color.ink if low else color.ink | mix(color.light, 0.7)'}
  - {shape: rect, box: [24.5, 74.6, 14, 2.6], radius: 1.3, fill: =color.ink if low else cream, stroke: =plum, stroke_width: 0.7, when: underlined}

  # The indices, inside the 12 mm that a fan shows in either hand and either way up.
  - turns: [0, 180]
    group:
      - {shape: path, d: "M1 1H16V3A2.6 2.6 0 0 0 13.4 5.6V18.4A3.6 3.6 0 0 1 9.8 22H5.6A2.6 2.6 0 0 0 3 24.6H1Z", fill: =cream}
      - {shape: path, d: "M62 1H47V3A2.6 2.6 0 0 1 49.6 5.6V18.4A3.6 3.6 0 0 0 53.2 22H57.4A2.6 2.6 0 0 1 60 24.6H62Z", fill: =cream}
      - each: {left: [3, 50.6]}
        box: [=left, 3, 9.4, 18]
        group:
          - {shape: rect, radius: 2.6, fill: =color.ink}
          - text: =value
            box: [0.3, 0.8, 8.7, 8]
            font: Poppins
            font_size: 22
            shrink_to: 8
            bold: true
            line_height: 1
            letter_spacing: -0.03
            wrap: none
            align: center
            valign: middle
            color: =on_ink
          - {shape: rect, box: [2.4, 8.3, 4.6, 0.8], radius: 0.4, fill: =on_ink, when: underlined}
          - {image: ["mojo/{{ color }}", mojo/star], box: [1.6, 10.2, 6.2, 6.2], color: =on_ink}

  # The pips: every value of this colour, then one small card for each copy of this one.
  - at: bottom
    offset: [0, -1.2]
    fill: =cream
    stroke: =color.dark if low else plum
    stroke_width: 0.35
    radius: 2.6
    padding: [0.6, 2, 0.6, 0.6]
    gap: 0.5
    valign: middle
    row:
      - each: =values if values | length <= 5 else [value]
        text: =item
        width: 4
        height: 4
        radius: 2
        fill: =color.ink if item == value else "none"
        stroke: =color.ink
        color: =on_ink if item == value else plum
        font: Poppins
        font_size: 7
        shrink_to: 5
        bold: true
        wrap: none
        align: center
        valign: middle
      - {shape: rect, width: 0.6, height: 1, fill: =cream}
      - {each: =count, when: count <= 9, shape: rect, width: 1.4, height: 2.6, radius: 0.4, fill: =color.ink, stroke: =color.dark, stroke_width: 0.2}
      - {text: "×{{ count }}", when: count > 9, font: Poppins, font_size: 7, bold: true, color: =plum}
