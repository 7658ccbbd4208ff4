# Both long sides of the box. The title and monsters shrink to suit a shallow one.
with:
  low: =options.ink == "low"
  tall: =min(panel.height - 4, 26)
  top: =(panel.height - tall) / 2
layers:
  - {use: monjan/box-ground}
  - {image: monjan/box/water, box: [2.5, =top, 20, =tall], line_art: =low}
  - {image: monjan/box/wind, box: [=panel.width - 22.5, =top, 20, =tall], line_art: =low}
  - {use: monjan/logo, box: [22, =top, =panel.width - 44, =tall]}
