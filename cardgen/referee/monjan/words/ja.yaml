score:
  pooled_and_unwon: '{cards}が --pooled と --unwon の両方にありますが、プールできるのは勝ったセットだけです'
  not_regrouped: 組み替えれば{value} mosになりますが、場に出したセットは組み替えられません。
  regrouped: 得点の多い形に組み替えました（入力の形では{least} mos）。
  best_grouping: 得点の最も多い形を選びました（別の形では{least} mos）。
  name_pooled: プールしたセットは組み替えられないので、--pooled で指定してください。
  action: アクション
  through: スルー
  set: '{role}（{kind}）'
  double: ダブル
  spare: 余り
  group: 形
  cards: カード
  two_runs: （2セット）
  three_runs: （3セット）
  score: 得点
  total: 合計
  lost: ロスト！　捨てた人が{each} mosを払います。
  judgement: ジャッジメント！　ほかの{count}人が{each} mosずつ払います。
  judgement_one: ジャッジメント！　相手が{each} mosを払います。
  run: 続き数字
  triplet: 同数字

no_win:
  unwon: アクションカードはすべてバトルに勝つ必要がありますが、{unwon}はまだ勝っていません
  no_action_set: バトルに勝ったアクションカードが1セット以上必要です
  too_few_sets: '{sets}セット必要ですが、{made}セットしかできません'
  battle_card_in_double: ダブルがありません（バトルカードはダブルに使えません）
  no_double: ダブルがありません
  because: 上がりではありません。{reason}。
  awaits: あと1枚で上がれるカード：{monsters}
  awaits_battle: セットにしてバトルに勝てば上がれるカード：{cards}
  awaits_nothing: あと1枚では上がれません。

sides:
  example: 戦うモンスターとバトルカードを引用符で囲み、攻撃する側から順に書きます："火6 フレアー" "水9 スイング"
  too_few: バトルには、攻撃する側と相手の両方が必要です
  no_fighter: プレイヤー{number}にモンスターがいません。戦うモンスターを1枚書いてください
  fighters: プレイヤー{number}のモンスターは {cards} ですが、戦うのは1枚だけです
  battle_cards: プレイヤー{number}のバトルカードが{count}枚ありますが、1セットに入るのは1枚だけです
  battle_cards_hint: 複数の能力を持てるのは、2番目に書いた束だけです
  several: 一度に複数のセットと戦えるのはキングだけで、束は相手に含められません

rules:
  unpayable: '{value} mosは、{payers}人でお札を使って等分できません'
  unpayable_hint: 表 `score` の金額をすべて{step}の倍数にしてください
  purse: お札を等分すると{worth} mosですが、最初の所持金は{purse} mosです
  purse_hint: '`notes` の枚数か、`about` の `purse` を直してください'
  players_option: 'オプション `players` '
  base_win: 基本点が{base}では、人数によってはお札で等分できません
  base_win_hint: '`base_win` を{step}の倍数にしてください'
  unknown_ability: カード {card} の能力 `{ability}` は判定できません
  unknown_ability_hint: '{known} から選んでください'
  base_row: '表 `score` の `base.mos` '
  score_row: '表 `score` の `{row}.mos` '

names:
  too_often: '{name}は{count}枚しかありませんが、{given}回指定されています'
  several: '`{typed}` に当たるカードが複数あります'
  several_hint: idで指定してください：{ids}
  element_too: '`火6` のように、属性も書いてください'
  stock: 束と戦うときは、めくったカードを2番目に書き、--stock を付けてください
  see_the_cards: '`火6` の形か、カード名で指定してください。一覧は `cardgen list GAME` で見られます'
  monster: '{element}{number}'
  did_you_mean: '`{name}` の間違いではありませんか'

battle:
  king_against: キング 対 {who}：
  goes_on: 束のカードを横によけ、もう一度めくってバトルを続けます。
  stock: 束
  side: プレイヤー{number}
  no_ability: 能力なし
  introduction: '{who}：{monster}（{cards}）'
  tie: '{first}対{second}で引き分けです。'
  win: '{first}対{second}で{winner}の勝ちです。'
  only_target: '{name}は攻撃する相手を選ぶときの能力で、勝敗には影響しません。'
  no_effect: この結果では{name}の効果はありません。
  too_late: '{name}：{used}はバトルの前に使う能力なので、効きません。'
  no_target: '{name}：対象になる能力がありません。'

step:
  ignored: '{name}：束では効果がありません。'
  cancel: '{name}：{targets}を打ち消します。'
  steal: '{name}：{own}が{targets}を奪います。'
  trans: '{name}：{own}の強さが{strength}になります。'
  boost: '{name}：{own}の強さに{bonus}を足して{strength}になります。'
  revolution: '{name}：強さの小さいほうが勝ちます。'
  kill: '{name}：強さに関係なく{other}が負けます。'
  playback: '{name}：{own}はバトルを取り消して、攻撃を終わらせることができます。以下は取り消した場合です。'
  virus: '{name}：{other}は勝ってもプールできません。'
  treasure: '{name}：{own}が上がれば{mos} mos追加です。'

fate:
  put_aside: めくったカードは束の横によけます。
  pooled: '{who}はセットをプールします。'
  stays: '{who}のセットは表向きで場に残り、またバトルできます。'
  own_row: 自分の捨て札の列に表向きで
  beside_stock: 束の横に裏向きで
  defeated: '{who}はセットの1枚を{where}捨て、残り2枚を手札に戻して1枚引きます。'

payment:
  exact: ちょうど
  change: おつりあり
  third_player: ほかの人と両替
  impossible: 払えない

hand:
  pooled_example: 3枚を引用符で囲んでください：--pooled "火1 火2 火3"
  not_a_set: 「{cards}」はセットではありません
  too_many_sets: 場に出せるのは{sets}セットまでですが、{count}セットあります
  size: カードは{sizes}枚ですが、{count}枚あります
  size_hint: 場に出したセットと、最後に引いた（またはもらった）カードも含めてください
  not_a_battle_card: --unwon の `{name}` は、この中のバトルカードではありません
  treasure: トレジャーのボーナスには、トレジャーで勝ったセットか、スティールでそれを奪って勝ったセットが必要です
  between_sizes: 枚か

not_a_set:
  double: ダブルは同じ数字のモンスター2枚です
  size: セットは3枚、ダブルは2枚です
  battle_cards: 1セットに入るバトルカードは1枚だけです
  triplet: 同数字は、バトルカードも含めて3枚とも別の属性にします
  mixed: 続き数字は3枚とも同じ属性、同数字は3枚とも同じ数字です
  run: 続き数字は連続する3つの数字で、最後の数字と1はつながりません

playtest:
  too_few_cards: カードが{cards}枚では、{players}人に{hand}枚ずつ配れません
  too_few_cards_hint: カードを増やすか、--players を減らしてください
  share: 割合
  head_to_head: 対人戦ルール
  scores: 上がりの得点
  by_ability: 能力ごとの勝率
  won: 勝率
  battles: バトル数
  payments: お札での支払い
  hands_per_game: 1ゲームの局数
  turns_per_hand: 1局の手番数
  claims_per_hand: 1局の鳴きの数
  battles_per_hand: 1局のバトル数
  stock_battles: 束とのバトル
  pile_ran_out: 束が尽きた局
  no_winner: だれも上がれなかった局
  lost: ロストで上がった局
  bankrupt: だれかの所持金が尽きたゲーム
  sufficed: はい
  did_not_suffice: いいえ
  notes_sufficed: お札は足りたか
  how_play_went: 対戦の内訳
