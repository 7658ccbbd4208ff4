playtest:
  endless: 1ゲームが上限の{most:,}手を超えました
  endless_hint: この設定ではゲームが終わらないおそれがあります。カードと `about` を確認してください
  number_of_games: テストプレイのゲーム数
  title: '{name}　テストプレイ'
  players: '{players}人'
  games: '{count:,}ゲーム'
  seed: シード{seed}
  seat: 席{number}
  wins_by_seat: 席ごとの勝率
  even: 均等
  disclaimer: 単純なボットの対戦結果で、人が遊ぶと数字は変わります。席1から始め、同点の勝ちは等分しています。
  on_average: 平均

cards:
  unknown: '`{word}` というカードはありません'
  did_you_mean: '`{near}` の間違いではありませんか'

reading:
  about: '`about` の `{key}` '
  add_a_word: 1つの単語で書いてください
  component: コンポーネント `{name}` のカード
  field: 'カード {card} の `{name}` '
  missing: 判定には {what}が必要です
  players: このゲームは{least}〜{most}人用です。{players}人では遊べません
  whole_number: '{least}から{most:,}までの整数'
  add_it: '{wanted}を書いてください'
  must_be: '{what}は{wanted}にしてください'
  must_be_instead: '{what}は{wanted}にしてください'
  restore_component: コンポーネントを元に戻すか、別のゲームにしたのなら `referee` を削除してください

referee:
  none: ゲーム `{game}` には審判がありません
  none_hint: 付属のゲームのコピーなら、`referee:` に {known} のどれかを書いてください
  unknown: '`{name}` という審判はありません'
  unknown_hint: '{known} から選んでください'
  no_command: '{game} では `{command}` は使えません'
  no_command_hint: 使えるのは {commands} です
  no_flag: '{game} では --{flag} は使えません'

list:
  separator: 、
