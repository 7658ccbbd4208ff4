# Drawn lying down. Its height is the box's depth, which depends on --stock.
with:
  low: =options.ink == "low"
  tall: =min(panel.height - 3, 19)
  chip: =min(panel.height - 4, 6.6)
layers:
  - use: mojo/box-ground
  - {use: mojo/logo, box: "=[4, (panel.height - tall) / 2, panel.width - 48, tall]"}
  - {use: mojo/marks, box: "=[panel.width - 42, (panel.height - chip) / 2, 38, chip]"}
