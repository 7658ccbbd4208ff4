box:
  differs: リストが内容物と一致しません：
  missing: 不足{copies}枚
  extra: 余分{copies}枚
  print_replacements: このリストを `cardgen sheets {game} --missing` に渡すと、足りないカードを印刷できます

list:
  is_it_a_deck: このゲームのリストか確認してください
  no_count: '`{name}` の枚数が読み取れません'
  no_count_hint: '`{name} 2枚` のように書いてください'
  unknown_card: '`{name}` というカードはありません'
  did_you_mean: '`{near}` の間違いではありませんか'
  if_a_zone: ゾーンの見出しなら `{zone}` と書いてください
  see_the_cards: 'カードの一覧は `cardgen list GAME` で見られます。題名やメモの行は # で始めてください'
  json: JSONのデッキリストは読めません
  json_hint: デッキをテキストで書き出してください
  about_the_deck: '`{line}` はデッキの説明とみなし、数えません'
  foreign_token: トークン `{name}` はこのゲームのカードではないので、数えません
  foreign_token_hint: 名前を直すか、行を削除してください
  card_first: 数字が2つの行は「カード、枚数」の順に読みます
  two_numbers: '`{line}` は `{name}` が{count}枚と読みましたが、`{other_name}` が{other_count}枚とも読めます'
  two_numbers_hint: '`{name} {count}枚` か `{other_name} {other_count}枚` と書いてください'
  count_or_name: '`{line}` は `{name}` が{count}枚と読みましたが、カード `{other}` とも読めます'
  count_or_name_hint: '`{name} {count}枚` か `{other}` と書いてください'
  near_zone: '`{word}` というゾーンはないので、以下のカードも同じゾーンに数えます'
  near_zone_hint: '`{near}` の間違いではありませんか'
  own_heading: '`{line}` はカードでもゾーンでもないので、見出しとみなします'
  own_heading_hint: 'メモの行は # で始めてください'
  wrong_total: '`{word}` は{stated}枚とありますが、数えると{found}枚です'
  wrong_total_hint: 抜けた行や書き間違いがないか確認してください
  considered: 検討中のカードはデッキに含めません
  empty: リストにカードがありません
  empty_hint: '`カード名 2枚` のように、1行に1種類ずつ書いてください'
  sideboard: 空行より後のカードは、ゾーン `{side}` に数えます
  sideboard_hint: 違う場合は、空行を削除してください
  shared_name: '`{name}` というカードは{count}種類あります。この行は {taken} とみなします'
  shared_name_hint: idで指定できます：{ids}
  separator: 、

table:
  no_card_column: カード名の列がありません
  no_card_column_hint: 列の見出しを `カード名` か `id` にしてください
  no_count_column: 1行を1枚として数えます
  no_count_column_hint: 枚数の列があれば、見出しを `枚数` にしてください
  no_card: この行にはカード名がありません
  no_card_hint: 記入するか、行を削除してください
  different_cards: '`{one}` と `{other}` は別のカードです'
  different_cards_hint: どちらかを直すか、空欄にしてください

xml:
  no_deck: このXMLはデッキではありません（`{tag}`）
  no_deck_hint: デッキをテキストか、.dek、.cod、.o8d 形式で書き出してください
  dtd: DTDや実体を定義したXMLは読みません
  dtd_hint: <!DOCTYPE …> を削除してください
  damaged: XMLが壊れているか、途中で切れています：{reason}
  damaged_hint: 元のソフトでデッキを保存し直してください
  tokens: トークンはデッキに含めません
  no_zone: '`{name}` というゾーンはないので、そのカードは `{outer}` に数えます'
  no_zone_hint: フォーマットの `zone` に書くと、別のゾーンになります
  bad_count: '`{count}` は枚数として読めません'
  bad_count_hint: 整数で書いてください
  no_name: カード名がありません
  no_name_hint: デッキをテキストか、.dek、.cod、.o8d 形式で書き出してください

verdict:
  unread_lines: 読み取れなかった行は数えていません。
  copies_in: '{zone} {copies}枚'
  legal: 使えます
  not_legal: 使えません
  format: '{name}: {format} で{verdict}（{zones}）'
  incomplete: 足りません
  differs: 内容物と一致しません
  partly_checked: 一部だけ確認しました。{checked} に不足はありません
  complete: すべてそろっています
  listed: （リストは{copies}枚）
  missing: 不足：
  extra: 余分：
  expected: 正しくは{expected}枚（{where}行目）
  in_the_box: '{shown}（{copies}枚）'
  not_checked: リストにないため、確認していません：

stats:
  totals: '{name}: {cards}、{copies}'
  brackets: （{parts}）
  matching: '{where} に該当: {matching}枚（{share}）'
  counted_in: （{some}）
  no_value: （なし）
  not_numbers: （数値でない{others}枚を除く）
  drawing: '{copies}枚から{draw}枚引くと、平均{expected}枚'
  at_least: '{n}枚以上'
  copies: '{count}枚'
  cards: '{count}種類'

tournament:
  unread: 読み取れません
  passed: '{total}件中{passed}件が合格です'
  more_errors: （ほか{more}件）
  warnings: ; 警告{count}件

format:
  no_zone: フォーマット `{format}` に `{zone}` というゾーンはありません
  no_zone_hint: これらのカードを除くか、次のどれかのゾーンの見出しの下に移してください：{zones}

summary:
  copies: 枚数
  sum: 合計
  mean: 平均
  median: 中央値
  min: 最小
  max: 最大
