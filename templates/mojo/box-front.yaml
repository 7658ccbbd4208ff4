with:
  low: =options.ink == "low"
  plum: "#2a1438"
layers:
  - use: mojo/box-ground
  - {image: mojo/cast, box: "=[-3, panel.height - 65, panel.width + 6, 72]", fit: cover, valign: top, color: =plum, line_art: =low}
  - {use: mojo/logo, box: "=[3.5, 4, panel.width - 7, panel.height - 69]"}
  - text: {en: Shed your cards. Keep your nerve., ja: 手札を減らして、減点をかわそう。}
    box: "=[3, panel.height - 14.8, panel.width - 6, 5]"
    font: Poppins, Noto Sans JP
    font_size: 9
    shrink_to: 7
    bold: true
    align: center
    valign: middle
    color: =plum
  - {use: mojo/facts, box: "=[3, panel.height - 9, panel.width - 6, 5]", with: {text_color: =plum}}
