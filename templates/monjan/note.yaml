# A note: an engraved plate for each value, with a window for its portrait.
with:
  low: =options.ink == "low"
  paper: "#fff7e2"
  # The 1000 is printed light on dark, so that the notes differ in grey too.
  reversed: =value >= 1000 and not low
  figure: ="#ffe08a" if reversed else ink
  inset: =8.8 if value >= 1000 else 7.7
  sitter: =components.monsters | selectattr("id", "eq", portrait) | first
layers:
  - {shape: rect, box: bleed, fill: =paper, when: not low}
  - {image: ["{{ portrait }}", "monjan/{{ portrait }}"], box: [44.2, 7.2, 26.1, 29.2], fit: cover, line_art: =low}
  - {image: ["monjan/notes/{{ value }}", monjan/notes/100], color: =ink, line_art: =low}

  - text: {en: BANK OF MONJAN, ja: モンジャン銀行券}
    at: [29.2, 9.4]
    font: EB Garamond, Noto Sans JP
    font_size: 7.5
    bold: true
    color: =figure
  - {text: =value, at: [25, 21.9], font: EB Garamond, font_size: 27, line_height: 0.8, bold: true, color: =figure}
  - {text: mos, at: [25, 27], font: EB Garamond, font_size: 10, line_height: 0.7, letter_spacing: 0.15, bold: true, color: =figure}
  - {text: {en: PLAY MONEY, ja: ゲーム用紙幣}, at: [29.4, 36.2], font: "EB Garamond, Noto Sans JP", font_size: 7, letter_spacing: 0.15, bold: true, color: =figure}
  - {text: =sitter.name, box: [49.5, 34.2, 15.6, 3.6], font: "EB Garamond, Noto Sans JP", font_size: {en: 7.5, ja: 7}, shrink_to: 5, lines: 1, bold: true, align: center, valign: middle, color: =ink}
  - text: =value
    each: {x: [=inset, =85 - inset], y: [7.2, 37.8]}
    at: [=x, =y]
    font: EB Garamond
    font_size: 11.5
    line_height: 1
    bold: true
    color: =ink
