# Drawn lying down. Its height is the box's depth, which depends on --stock.
with:
  low: =options.ink == "low"
  tall: =min(panel.height - 3, 19)
  chip: =min(panel.height - 4, 6.6)
layers:
  - use: mojo/box-ground
  # A spine's own lettering is stacked, so that it is upright when the box stands.
  - image: ["mojo/spine-{{ lang }}", "mojo/logo-{{ lang }}", mojo/logo-en]
    box: =[4, (panel.height - tall) / 2, panel.width - 48, tall]
    fit: contain
    line_art: =low
  - {use: mojo/marks, with: {turn: '=-90 if lang == "ja" else 0'}, box: "=[panel.width - 42, (panel.height - chip) / 2, 38, chip]"}
