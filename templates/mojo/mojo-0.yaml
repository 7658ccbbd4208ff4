layers:
  - use: mojo/mojo-card
    with:
      figure: 0
      picture: mojo/clockwise
      edge: "#fff7e3"
      tint: "#4b2a86"
      heading: {en: Play clockwise, ja: 時計回り}
      reminder:
        en: "Ended the round and nobody scored lower? No penalty."
        ja: "ラウンドを終えた人より低い点の人がいなければ、追加の減点はありません。"
