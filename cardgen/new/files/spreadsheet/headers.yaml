# The headers that suggest each use of a column, the likeliest first. A header is compared in lower case, with `_`
# between its words. `*` stands for any text, and `?` for one character. spreadsheet/roles.py checks the cells.

# Besides those that any deck list may use.
count: >-
  count_* qty_* quantity_* in_deck *_in_deck per_deck *_per_deck how_many to_print card_amount card_quantity
  quantità quantidade menge aantal exemplaires ilość количество
# Copies, or a card's number? These get a warning if their numbers repeat.
maybe_count: "num number nb n x # no freq frequency total 数 *_quantity *_qty"
id: id card_id cardid
title: >-
  name card_name cardname title card_title カード名 名前 名称 タイトル 名 card カード
  nom nombre nome titel titre 名字 名稱 이름 название имя nazwa název
picture: >-
  art artwork image img picture pic photo illustration card_art card_image front_image
  art_* artwork_* image_* img_* picture_* *_image *_art file filename file_name 画像* イラスト 絵 写真 bild 图片 圖片
icon: "*icon* *symbol* *アイコン*"
cost: >-
  cost mana_cost manacost mana コスト kosten coût coste costo
  price cmc energy 費用 费用 価格 マナ value rank level lv レベル 数字
text: >-
  text card_text rules_text rule_text oracle_text effect_text ability_text main_text effect effects rule rules
  ability abilities description desc body content contents 効果* テキスト 説明 説明文 能力 本文 效果 描述
  effekt effet efecto texte texto текст front question prompt 表 表面 問題
reading: よみ 読み ヨミ よみがな 読みがな 読み仮名 よみかた 読み方 ふりがな フリガナ ルビ かな reading furigana yomi kana
flavour: flavor* flavour* quote lore フレーバー* セリフ 台詞
type: >-
  type types card_type subtype subtypes sub_type supertype supertypes type_line* type_? kind category class
  race races tribe tribes trait traits tags rarity typ tipo 種類 種別 タイプ 種族 分類 カテゴリ カテゴリー
  レアリティ レア度 类型 類型
colour: >-
  color colour colors colours card_color card_colour frame_color frame_colour background_color background_colour
  hex farbe couleur 色 カラー faction element suit school house team 属性 陣営 勢力
back: back card_back back_image back_art back_picture back_text answer 裏 裏面 裏面画像 答え 解答
footer: >-
  id artist illustrator credit credits copyright set edition version code no # nr card_no card_# card_number
  collector_no collector_number イラストレーター 絵師 作者 番号 カード番号 管理番号

# These are not printed.
private: >-
  note notes comment comments design*_note* design*_comment* dev*_note* dev*_comment* playtest*_note*
  playtest*_comment* internal_* todo to_do memo 備考 メモ
setting: >-
  font fontsize font_* *_font *_font_* template layout folder slug *_slug uuid guid notetype url *_url uri *_uri link css
  lang language langue icon_back* pos_x pos_y position_x position_y
# Another column's text with other markup, or with none.
repeat: stripped_* *_stripped plain_text text_plain raw_text text_raw html_text text_html

# These give no use. They only show that the first row of a list is its header.
list: word words term terms sentence sentences phrase phrases item items entry entries clue clues cards お題 単語 言葉
