# The box's lid and bottom.
layers:
  - {use: monjan/box-ground}
  - {use: monjan/logo, box: [5, 2.5, =panel.width - 10, =panel.height - 5]}
