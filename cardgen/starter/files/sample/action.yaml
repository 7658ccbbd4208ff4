layers:
  - use: frame
    with: {ink: "#6f42a8", emblem: =picture, y: 34}

  - {text: =name, box: [6, 5.5, 51, 9], valign: middle, font: Poppins, bold: true, font_size: 16, shrink_to: 8, color: white}

  - text: =effect
    box: [5.5, 61, 52, 21.5]
    padding: 2.5
    radius: 1.5
    fill: "#fffaf0"
    color: "#1c2030"
    align: center
    valign: middle
    wrap: balanced
    font_size: 10
    shrink_to: 7   # the largest size that fits; a text that is still too long is an error
