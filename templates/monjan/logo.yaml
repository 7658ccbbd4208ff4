# The title, as large as its box allows. It is 2.4 times as wide as high, and suits any ground.
layers:
  - image: ["monjan/logo/{{ lang }}", monjan/logo/en]
    fit: contain
    line_art: =options.ink == "low"
