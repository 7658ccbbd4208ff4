# The ground and heading of either side of the rule card. Pass it `heading`.
with:
  low: =options.ink == "low"
layers:
  - {shape: rect, box: bleed, fill: "#231a2e", when: not low}
  - {use: monjan/logo, box: [4, 3.2, 25, 10.4]}
  - text: =heading
    box: [32, 4, 63.5, 9]
    font: Poppins, Noto Sans JP
    font_size: 13
    bold: true
    align: right
    valign: middle
    color: ="#231a2e" if low else "#ffc93c"
