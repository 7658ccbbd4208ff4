# The lid and the bottom.
with:
  tall: =min(panel.height - 3, 20)
layers:
  - use: mojo/box-ground
  - {use: mojo/logo, box: "=[6, (panel.height - tall) / 2, panel.width - 12, tall]"}
