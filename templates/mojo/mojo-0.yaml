# The holder scores their cards and adds nothing, but in the published edition scores 0.
with:
  published: =options.edition == "published"
  adds_nothing:
    en: "Ended the round and nobody is lower?\nScore your cards and add nothing."
    ja: "終わらせた人の減点が最少なら、\nカードの分だけ減点（追加なし）。"
  scores_nothing:
    en: "Ended the round and nobody is lower?\nYou score 0, whatever your cards."
    ja: "終わらせた人の減点が最少なら、\nカードにかかわらず0点。"
layers:
  - use: mojo/mojo-card
    with:
      figure: =0 if published else "+0"
      picture: mojo/clockwise
      edge: "#fff7e3"
      tint: "#4b2a86"
      heading: {en: Play clockwise, ja: 時計回り}
      reminder: =scores_nothing if published else adds_nothing
