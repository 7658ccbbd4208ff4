# A monster: its picture, with its element's frame on top.
with:
  low: =options.ink == "low"
  night: "#231a2e"
  pale: =element in ["earth", "wind"]
  figure: =night if pale else "white"
  rim: ="white" if pale else night
layers:
  - {shape: rect, box: bleed, fill: =night, when: not low}

  # A picture named after the card replaces ours. The gradient shows through a transparent one.
  - {shape: rect, box: [3, 3, 57, 66], radius: 2, fill: [=element.light, white], when: not low}
  - {image: ["{{ id }}", "monjan/{{ id }}"], box: [3, 3, 57, 66], radius: 2, fit: cover, line_art: =low}
  - {image: "monjan/frames/monster-{{ element }}", color: =element.ink, line_art: =low}

  # The index, and a smaller one for a left-handed fan. A bar under 6 and 9 tells them apart upside down.
  - each: {index: [{x: 7.6, y: 8, size: 1}, {x: 56.75, y: 6.55, size: 0.75}]}
    group:
      - text: =number
        at: [=index.x, =index.y]
        font: Poppins
        font_size: =(22 if number > 9 else 27) * index.size
        letter_spacing: -0.02
        line_height: 1
        bold: true
        color: =figure
        outline: {color: =rim, width: =(0.4 if pale else 0.55) * index.size}
      - shape: rect
        when: number in [6, 9]
        at: [=index.x, =index.y + 4.85 * index.size]
        width: =5.2 * index.size
        height: =1.25 * index.size
        radius: 0.5
        fill: =figure
        stroke: =rim
        stroke_width: =(0.25 if pale else 0.4) * index.size

  - {text: =element.kanji, at: [31.5, 68.2], font: Noto Sans JP, font_size: 10.5, bold: true, color: =element.dark if low else "white"}
  - text: =name
    box: [14, 72.4, 35, 6.4]
    font: Poppins, Noto Sans JP
    font_size: 14
    shrink_to: 8
    lines: 1
    bold: true
    align: center
    valign: middle
    color: =night
  - text: {en: "{{ element.name }} {{ number.species }}", ja: "{{ element.name }}の{{ number.species }}"}
    at: [31.5, 80.3]
    font: Poppins, Noto Sans JP
    font_size: 7.5
    letter_spacing: 0.04
    bold: true
    color: =element.dark
