# A note: an engraved plate for each value, with a window for its portrait.
with:
  low: =options.ink == "low"
  paper: "#fff7e2"
  # The 1000 is printed light on dark, so that the notes differ in grey too.
  reversed: =value >= 1000 and not low
  figure: ="#ffe08a" if reversed else ink
  sitter: =components.monsters | selectattr("id", "eq", portrait) | first
layers:
  - {shape: rect, box: bleed, fill: =paper, when: not low}
  - {image: ["{{ portrait }}", "monjan/{{ portrait }}"], box: [54.5, 8.2, 29, 32.4], fit: cover, line_art: =low}
  - {image: ["monjan/notes/{{ value }}", monjan/notes/100], color: =ink, line_art: =low}

  - text: {en: BANK OF MONJAN, ja: モンジャン銀行券}
    at: [35, 11]
    font: EB Garamond, Noto Sans JP
    font_size: 10
    letter_spacing: 0.08
    bold: true
    color: =figure
  - {text: =value, at: [30, 24.8], font: EB Garamond, font_size: 34, line_height: 0.8, bold: true, color: =figure}
  - {text: mos, at: [30, 30.8], font: EB Garamond, font_size: 11, line_height: 0.7, letter_spacing: 0.15, bold: true, color: =figure}
  - {text: {en: PLAY MONEY, ja: ゲーム用紙幣}, at: [33, 40.2], font: "EB Garamond, Noto Sans JP", font_size: 7, letter_spacing: 0.2, bold: true, color: =figure}
  - {text: =sitter.name, box: [60, 37.9, 18, 3.8], font: "EB Garamond, Noto Sans JP", font_size: 8, shrink_to: 5, lines: 1, bold: true, align: center, valign: middle, color: =ink}
  - text: =value
    each: {x: [10, 84], y: [8.2, 41.8]}
    at: [=x, =y]
    font: EB Garamond
    font_size: 14
    line_height: 1
    bold: true
    color: =ink
