score:
  check_holder: --holder を確認してください。ラウンドを終わらせた人のカードは{most}枚以下で、ほかの人は1枚以上持っているはずです。
  mojo: ' モジョ'
  player: 席
  cards: カード
  sum: 合計
  score: 減点
  undercut: プレイヤー{lowest}のほうが減点が少ないので、モジョカードを持つプレイヤー{holder}は+{penalty}です。
  next_undercut: 次のラウンド：+{penalty}の面、反時計回り。プレイヤー{holder}から始めます。
  adds_nothing: カードの分だけ減点され、追加はありません
  scores_nothing: 減点は0です
  not_undercut: モジョカードを持つプレイヤー{holder}より減点の少ない人はいないので、{result}。
  next: 次のラウンド：{side}の面、時計回り。プレイヤー{holder}から始めます。

rules:
  edition: オプション `edition` は `guide` か `published` にしてください
  edition_hint: '`options` に `edition: [guide, published]` と書いてください'
  two_colors: '{value}が {first} と {color} の両方にあります'
  two_colors_hint: 1つの数字は1つの色にしてください

hands:
  too_many: '{count}人分の手札がありますが、このゲームは{most}人までです'
  too_many_hint: 1人分ずつ引用符で囲んでください："2 3 4" "9 12"
  too_many_copies: '{value}が全部で{held}枚ありますが、このカードは{copies}枚しかありません'
  too_large: プレイヤー{seat}の手札が{count}枚ありますが、手札は{most}枚を超えません
  values: 数字は {values} です
  holder: --holder は1から{players}までの番号で指定してください
  did_you_mean: '`{value}` の間違いではありませんか'
  the_holder: '`holder` '

playtest:
  too_few_cards: カードが{cards}枚では、{players}人に{hand}枚ずつ配れません
  too_few_cards_hint: カードを増やすか、`hand` か --players を減らしてください
  one_pile: 捨て札1つ
  two_piles: 捨て札2つ
  rounds_per_game: 1ゲームのラウンド数
  turns_per_round: 1ラウンドの手番数
  mean_score: 1ラウンドの減点
  pile_ran_out: 山札が尽きた
  undercut: モジョカードで追加の減点
  emptied_hand: 出し切って終わった
  share_of_rounds: ラウンドの割合
  game_lengths: ゲームのラウンド数
  round_scores: ラウンドの減点

edition:
  guide: 解説記事版
  published: 製品版
