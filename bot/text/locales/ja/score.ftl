## Values

score-han = { $han }翻
score-fu = { $fu }符
score-han-fu = { $fu }符{ $han }翻
score-points = { $points }点
score-limit-mangan = 満貫
score-limit-haneman = 跳満
score-limit-baiman = 倍満
score-limit-sanbaiman = 三倍満
score-limit-counted_yakuman = 数え役満
score-limit-yakuman =
    { $multiple ->
        [1] 役満
        [2] ダブル役満
        [3] トリプル役満
       *[other] { $multiple }倍役満
    }
score-item = { $name }：{ $value }
score-dora = ドラ
score-red = 赤ドラ
score-ura = 裏ドラ
score-ron = ロン
score-tsumo = ツモ

## Payments

score-pays-discarder = 放銃者の支払い { $amount }
score-pays-dealer = 親の支払い { $amount }
score-pays-non_dealer = 子の支払い 各{ $amount }
score-with-honba = { $sum }（{ $points } + 本場 { $honba }）
score-sticks = 供託 { $points }
score-total = 合計収入 { $total }

## Fu

score-fu-base = 副底
score-fu-seven_pairs = 七対子（固定）
score-fu-thirteen_orphans = 国士無双（固定）
score-fu-closed_ron = 門前ロン
score-fu-tsumo = ツモ
score-fu-open_pinfu = 喰い平和形は30符
score-fu-open_triplet = { $group } { $sort }の明刻
score-fu-concealed_triplet = { $group } { $sort }の暗刻
score-fu-ron_triplet = { $group } { $sort }の刻子（ロンで完成したため明刻）
score-fu-open_kan = { $group } { $sort }の明槓
score-fu-closed_kan = { $group } { $sort }の暗槓
score-fu-dragon_pair = { $group } 三元牌の雀頭
score-fu-seat_wind_pair = { $group } 自風の雀頭
score-fu-round_wind_pair = { $group } 場風の雀頭
score-fu-double_wind_pair = { $group } 連風牌の雀頭
score-fu-north_pair = { $group } 役牌（北）の雀頭
score-fu-edge_wait = { $group } 辺張待ち
score-fu-closed_wait = { $group } 嵌張待ち
score-fu-pair_wait = { $group } 単騎待ち
score-simples = 中張牌
score-terminals = 老頭牌
score-honors = 字牌
score-fu-rounded = { $sum }、切り上げて{ $fu }符
score-fu-pinfu-tsumo = 平和ツモにはツモ符が付かず、20符のまま
score-wait-two_sided = 両面待ち
score-wait-edge = 辺張待ち
score-wait-closed = 嵌張待ち
score-wait-pair = 単騎待ち
score-wait-two_pairs = シャンポン待ち

## The answer

score-title-yaku = 役
score-title-fu = 符
score-title-fu-unneeded = 符（点数には影響しません）
score-title-waits = 聴牌：{ $waits }待ち
score-no-yaku = 役なし
score-wait-no_yaku = 役なし
score-wait-impossible = 不成立
score-wait-too-low = 縛り不足
score-wait-value = { $points }（{ $value }）
score-wait-line = { $tiles }：ロン { $ron }／ツモ { $tsumo }
score-wait-none-left = { $tiles }：4枚とも見えています
score-wait-extras = 本場と供託で{ $points }点が加わります。
score-indicators = 表示牌 → ドラ：{ $pairs }
score-ura-indicators = 裏ドラ表示牌 → 裏ドラ：{ $pairs }
score-other-reading = 別の取り方 { $groups }（{ $group } の{ $wait }）なら { $value }です。
score-other-reading-no-win = 別の取り方 { $groups }（{ $group } の{ $wait }）では役が足りません。
score-other-rules = 他のルールでは：{ $values }。
score-not-played = このルールでは不採用：{ $names }。
score-set-aside = 成立しなくなったため除外：{ $names }。
score-kept-private = 対局中の手牌のようなので、あなたにだけ表示しています。
score-assumed = 指定なしのため仮定：{ $items }
score-seat =
    { $dealer ->
        [true] { $wind }家（親）
       *[false] { $wind }家（子）
    }
score-round = { $wind }場
score-rules = ルール：{ $rules }
score-more = …ほか{ $count }件
score-alt = 麻雀牌：{ $tiles }

## Commands and controls

score-command = 手牌の点数・役・符の内訳を計算します
score-command-hand = 例：23456m789p11s 中ポン ロン1m 親。省略するとタップで入力
score-command-rules = サーバーのルールの代わりに使うプリセット
score-command-private = 自分にだけ表示します
score-menu = この手牌を点数計算
score-to-ron = ロンに変更
score-to-tsumo = ツモに変更
score-add-riichi = 立直を付ける
score-remove-riichi = 立直を外す
hand-command = 好きな牌を画像にします
hand-command-hand = 例：123m406p 東東 (789s)
hand-command-rules = このプリセットの牌セットに収まるかも確認します
hand-command-private = { score-command-private }
hand-too-many = { $count }枚あります。1つの画像は{ $most }枚までなので、分けて入力してください。
cli-score = TEXT の手牌を計算します。TEXT が - なら標準入力の各行に答えます。
cli-score-json = 答えを1行ずつ JSON で出力します。
cli-score-image = 手牌の PNG 画像も保存します。
cli-score-one-image = --image は1つの手牌用なので、- とは併用できません。
cli-score-unwritable = { $file } に書き込めません：{ $cause }

## /points

points-command = 翻と符から点数を調べます。点数表も見られます
points-command-han = 翻数（ドラ込み）。省略すると点数表
points-command-fu = 符（切り上げ前でも可）
points-command-rules = { score-command-rules }
points-command-private = { score-command-private }
points-dealer = 親
points-non-dealer = 子
points-all = { $points }オール
points-base = 基本点：{ $working }
points-base-limit = { $limit }の基本点は{ $base }
points-kiriage = 切り上げ満貫
points-rounding = 支払いはそれぞれ100点単位に切り上げます。
points-unread = 牌がないときに読めるのは、翻と符（または満貫など）、親・子、ロン・ツモ、本場、供託だけです。ドラや役は翻に含めて、「親 3翻40符 ツモ」のように書いてください。
points-never-ron = ロンではこの符と翻になりません。
points-never-tsumo = ツモではこの符と翻になりません。
points-table = 点数表：{ $winner }
points-table-key =
    { $dealer ->
        [true] ロン、ツモ（1人あたり）の順です。
       *[false] ロン、ツモの順です。500/1,000 なら子が500、親が1,000を支払います。
    }

## /efficiency

points-made-up = { $working } に北家分の半分を加算

## More about an answer

score-kita = 抜きドラ
score-edit = 編集
score-mend = タップで直す
score-post = チャンネルに投稿
score-kept-for-quiz = この手のクイズにまだ答えていない人がいるため、あなたにだけ表示しています。
score-no-yaku-complete = 形は完成していますが、和了には役が必要です。ドラは役になりません。
score-nagashi = 手牌にかかわらず、満貫のツモと同じ支払いです。
score-nagashi-draw = このルールでは流局扱いなので、本場と供託は付きません。
score-nagashi-off = このルールに流し満貫はなく、通常の流局になります。

## What was read

reading-win =
    { $tsumo ->
        [true] { $tile }でツモ
       *[false] { $tile }でロン
    }
reading-how =
    { $tsumo ->
        [true] ツモ
       *[false] ロン
    }
reading-tile = 和了牌{ $tile }
reading-waiting = 和了牌なし
reading-no-riichi = 立直なし
reading-no-dora = ドラなし
reading-no-calls = 鳴きなし
reading-dora = ドラ{ $tiles }
reading-ura = 裏ドラ{ $tiles }
reading-dora-count = ドラ{ $count }枚
reading-ura-count = 裏ドラ{ $count }枚
reading-kita = 北抜き{ $count }枚
reading-honba = { $count }本場
reading-sticks = 供託{ $count }本
reading-pao = 責任払い
reading-without = { $name }なし
reading-word = 「{ $word }」
reading-not-understood = 読めなかった語：{ $words }
cli-score-readings = 読み方の候補は{ $count }通りです。合っている行で計算してください：

## The dealer, pao and honba

score-as-dealer = 親なら { $value }
score-title-dealer = 親なら
score-in-all = 合計 { $total }
score-pays-liable = 責任者の支払い { $amount }
score-pao-shared =
    { $tsumo ->
        [true] 責任払いは{ $yaku }の分だけなので、責任者は残りの自分の分も払います。
       *[false] { $yaku }の責任払い：責任者が放銃した場合は両方を払います。
    }
score-pao-unmet = 責任払いはありません。このルールでは{ $yaku }の面子がすべて晒され、最後の1つを鳴かせた場合だけです。
score-pao-off = このルールに責任払いはありません。
points-command-honba = 本場の数
points-command-sticks = 供託のリーチ棒の数
points-needs-han = 翻数も指定してください。何も指定しなければ点数表を表示します。
points-plus-honba = { $working }、本場 +{ $honba }
points-with-honba = 支払いは本場込みです。
points-out-of-range = 「{ $key }」は{ $least }から{ $most }までで指定してください。
