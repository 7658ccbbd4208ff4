# The top of the lid: the title over a monster of each element.
with:
  low: =options.ink == "low"
layers:
  - {use: monjan/box-ground}
  - {image: monjan/box/hills, when: not low, box: [-3, =panel.height - 47, =panel.width + 6, 50], fit: cover}
  - {image: monjan/box/fire, box: [12%, 26%, 80%, 60%], line_art: =low}
  - {image: monjan/box/water, box: [1%, 23%, 32%, 27%], rotate: -10, line_art: =low}
  - {image: monjan/box/wind, box: [57%, 56%, 42%, 35%], line_art: =low}
  - {image: monjan/box/void, box: [0%, 59%, 38%, 31%], line_art: =low}
  - {image: monjan/box/earth, box: [24%, 64%, 33%, 27%], line_art: =low}
  - {use: monjan/logo, box: [6, 6, =panel.width - 12, 42]}
  - text:
      en: Collect. Summon. Battle!
      ja: 集めて、召喚して、バトル！
    box: [14, =panel.height - 17, =panel.width - 28, 10]
    fill: ="white" if low else "#ffc93c"
    stroke: "#231a2e"
    stroke_width: 0.8
    radius: 5
    font: Poppins, Noto Sans JP
    font_size: 15.5
    bold: true
    align: center
    valign: middle
    color: "#231a2e"
