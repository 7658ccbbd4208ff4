# The title, as large as the box in which it is used allows.
defaults:
  lettering: =lang
layers:
  - image: ["mojo/logo-{{ lettering }}", mojo/logo-en]
    fit: contain
    line_art: =options.ink == "low"
