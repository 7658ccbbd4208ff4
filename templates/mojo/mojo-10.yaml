layers:
  - use: mojo/mojo-card
    with:
      figure: "+{{ game.penalty }}"
      picture: mojo/anticlockwise
      edge: "#2a1438"  # it shares a cut with the backs, and a pale sliver would mark one
      tint: "#b81a56"
      heading: {en: Play anticlockwise, ja: 反時計回り}
      reminder:
        en: "Ended the round but somebody scored lower? Add {{ game.penalty }} points."
        ja: "ラウンドを終えた人より低い点の人がいたら、減点が{{ game.penalty }}点増えます。"
