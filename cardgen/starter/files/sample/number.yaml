# Later layers paint on top. Lengths are in mm from the top-left corner, and font sizes in points.
# `=value` is the card's field; "{{ value }}" puts it into text.
layers:
  - use: frame   # templates/frame.yaml
    with: {ink: =suit.ink, emblem: "marks/{{ suit }}.svg", y: 41}

  - box: [5, 5.5, 9, 18]
    turns: [0, 180]   # drawn twice, so that it reads either way up
    align: center
    gap: 0.5
    stack:
      - {text: =value, font: Poppins, bold: true, font_size: 26, line_height: 1, color: white}
      - {image: "marks/{{ suit }}.svg", height: 6, color: white}

  - text: "beats <{{ suit.beats }}>"
    at: [50%, 16]
    turns: [0, 180]
    padding: [1, 2.6]
    radius: 3
    fill: "#00000045"
    font: Poppins
    font_size: 9
    color: white
