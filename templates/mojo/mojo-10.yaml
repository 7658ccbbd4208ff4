layers:
  - use: mojo/mojo-card
    with:
      figure: "+{{ game.penalty }}"
      picture: mojo/anticlockwise
      tint: "#b81a56"
      heading: {en: Play anticlockwise, ja: 反時計回り}
      reminder:
        en: "Ended the round but somebody scored lower? Add {{ game.penalty }} points."
        ja: "ラウンドを終えた人より低い点の人がいたら、減点が{{ game.penalty }}点増えます。"
