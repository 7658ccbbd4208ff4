# A battle card: its emblem on its element's arena, inside a gold frame.
with:
  low: =options.ink == "low"
  night: "#231a2e"
  lettering: Poppins, Noto Sans JP
  on_dark: =night if low else "white"
layers:
  - {shape: rect, box: bleed, fill: =night, when: not low}
  - {image: "monjan/frames/arena-{{ element }}", color: '=element.ink | mix(element.dark, 0.2)', line_art: =low}

  # A picture named after the card replaces ours.
  - {image: ["{{ id }}", "monjan/{{ id }}"], box: [14.3, 9.5, 39, 39], radius: 2.5, fit: cover, line_art: =low}
  - {image: "monjan/frames/battle-{{ element }}", color: =element.ink, line_art: =low}
  - {text: {en: BATTLE, ja: バトル}, at: [33.8, 4.9], font: =lettering, font_size: 7.5, letter_spacing: 0.14, bold: true, color: =night}

  # The foot of each index tells battle cards apart in a fan. The smaller index is for a left-handed one.
  - each: {index: [{x: 7.7, y: 23, size: 1}, {x: 56.63, y: 17.85, size: 0.75}]}
    at: [=index.x, =index.y + 5.5 * index.size]
    width: =9.6 * index.size
    height: =11 * index.size
    group:
      - {text: "+{{ bonus }}", when: bonus, box: [1%, 9%, 94%, 64%], font: Poppins, font_size: =16 * index.size, shrink_to: 7, lines: 1, bold: true, align: center, valign: middle, color: =on_dark}
      - {shape: polygon, when: not bonus and not low, points: [[0%, 0%], [100%, 0%], [100%, 67%], [50%, 100%], [0%, 67%]], fill: "#fff7e2"}
      - {image: ["{{ id }}", "monjan/{{ id }}"], when: not bonus, box: [8%, 3%, 84%, 73%], radius: 0.5, fit: cover, line_art: =low}

  - when: bonus or strength
    box: [41.5, 35.5, 18.5, 18.5]
    group:
      - {image: monjan/frames/burst, color: =element.ink, line_art: =low}
      - text: ="+" ~ bonus if bonus else "=" ~ strength
        box: [3.9, 4, 10.6, 10.5]
        font: Poppins
        font_size: 24
        shrink_to: 10
        lines: 1
        letter_spacing: -0.04
        bold: true
        align: center
        valign: middle
        color: =on_dark

  - {text: =name, box: [9, 53.9, 45, 7.2], font: =lettering, font_size: 16, shrink_to: 9, lines: 1, bold: true, align: center, valign: middle, color: =on_dark}
  - {text: =epithet, box: [18.5, 62, 26, 4.4], font: =lettering, font_size: 8.5, shrink_to: 7, lines: 1, bold: true, align: center, valign: middle, color: =night}
  # Each sentence, and each Japanese clause, starts a line.
  - text: =effect | replace(". ", ".\n") | replace("。", "。\n") | replace("、", "、\n") | trim
    box: [8.5, 67.7, 46, 8.8]
    font: {en: Poppins, ja: Noto Sans JP}
    font_size: 9
    shrink_to: 7
    line_height: 1.25
    wrap: balanced
    align: center
    valign: middle
    color: =night

  # What every battle card stands for in a set.
  - {shape: rect, box: [11, 76.9, 41, 0.2], fill: =element.dark}
  - text: {en: "Any number, but its own element", ja: 数字は自由、属性はそのまま}
    box: [8.5, 77.3, 46, 4]
    font: =lettering
    font_size: 7
    lines: 1
    align: center
    valign: middle
    color: =element.dark
