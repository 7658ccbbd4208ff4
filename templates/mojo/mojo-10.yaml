layers:
  - use: mojo/mojo-card
    with:
      figure: "+{{ game.penalty }}"
      picture: mojo/anticlockwise
      edge: "#2a1438"  # it shares a cut with the backs, and a pale sliver would mark one
      tint: "#b81a56"
      heading: {en: Play anticlockwise, ja: 反時計回り}
      reminder:
        en: "Ended the round but someone is lower?\nScore your cards and add {{ game.penalty }}."
        ja: "終わらせた人の減点が最少でなければ、\nカードの分に加えて{{ game.penalty }}点の減点。"
