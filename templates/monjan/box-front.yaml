# The box's front: the title over a monster of each element.
with:
  low: =options.ink == "low"
layers:
  - {use: monjan/box-ground}
  - box: [1.7, 1.7, =panel.width - 3.4, =panel.height - 3.4]
    clip: true
    radius: 1.3
    group:
      - {image: monjan/box/fire, box: [8%, 24.5%, 84%, 62%], line_art: =low}
      - {image: monjan/box/wind, box: [55%, 52%, 47%, 39%], line_art: =low}
      - {image: monjan/box/water, box: [-3%, 50%, 47%, 39%], line_art: =low}
      - {image: monjan/box/void, box: [47%, 66%, 32%, 26%], line_art: =low}
      - {image: monjan/box/earth, box: [21%, 65%, 34%, 28%], line_art: =low}
  - {use: monjan/logo, box: [3, 3, =panel.width - 6, 25]}
  - text:
      en: Collect. Summon. Battle!
      ja: 集めて、召喚して、バトル！
    box: [7, =panel.height - 10, =panel.width - 14, 6]
    fill: ="white" if low else "#ffc93c"
    stroke: "#231a2e"
    stroke_width: 0.5
    radius: 3
    font: Poppins, Noto Sans JP
    font_size: 9.5
    bold: true
    align: center
    valign: middle
    color: "#231a2e"
