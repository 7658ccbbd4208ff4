# The box's short walls: the title between two monsters.
with:
  low: =options.ink == "low"
  tall: =panel.height - 6
layers:
  - {use: monjan/box-ground}
  - {image: monjan/box/void, box: [4, 3, 22, =tall], line_art: =low}
  - {image: monjan/box/fire, box: [=panel.width - 26, 3, 22, =tall], line_art: =low}
  - {use: monjan/logo, box: [27, 3, =panel.width - 54, =tall]}
