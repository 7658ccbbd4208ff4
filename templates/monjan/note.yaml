# A note: an engraved plate for each value, with a window for its portrait.
with:
  low: =options.ink == "low"
  paper: "#fff7e2"
  # The 1000 is printed light on dark, so that the notes differ in grey too.
  reversed: =value >= 1000 and not low
  figure: ="#ffe08a" if reversed else ink
  inset: =9.6 if value >= 1000 else 8.4
  sitter: =components.monsters | selectattr("id", "eq", portrait) | first
layers:
  - {shape: rect, box: bleed, fill: =paper, when: not low}
  - {image: ["{{ portrait }}", "monjan/{{ portrait }}"], box: [48.9, 8, 29, 32.4], fit: cover, line_art: =low}
  - {image: ["monjan/notes/{{ value }}", monjan/notes/100], color: =ink, line_art: =low}

  - text: {en: BANK OF MONJAN, ja: モンジャン銀行券}
    at: [32, 10.6]
    font: EB Garamond, Noto Sans JP
    font_size: 9
    letter_spacing: 0.04
    bold: true
    color: =figure
  - {text: =value, at: [27.6, 24.4], font: EB Garamond, font_size: 30, line_height: 0.8, bold: true, color: =figure}
  - {text: mos, at: [27.6, 30], font: EB Garamond, font_size: 11, line_height: 0.7, letter_spacing: 0.15, bold: true, color: =figure}
  - {text: {en: PLAY MONEY, ja: ゲーム用紙幣}, at: [32, 40.2], font: "EB Garamond, Noto Sans JP", font_size: 7, letter_spacing: 0.2, bold: true, color: =figure}
  - {text: =sitter.name, box: [54.9, 37.9, 17, 3.8], font: "EB Garamond, Noto Sans JP", font_size: 8, shrink_to: 5, lines: 1, bold: true, align: center, valign: middle, color: =ink}
  - text: =value
    each: {x: [=inset, =94 - inset], y: [8, 42]}
    at: [=x, =y]
    font: EB Garamond
    font_size: 13
    line_height: 1
    bold: true
    color: =ink
