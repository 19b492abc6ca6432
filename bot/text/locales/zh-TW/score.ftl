## Values

score-han = { $han } 番
score-fu = { $fu } 符
score-han-fu = { $han } 番 { $fu } 符
score-points = { $points } 點
score-limit-mangan = 滿貫
score-limit-haneman = 跳滿
score-limit-baiman = 倍滿
score-limit-sanbaiman = 三倍滿
score-limit-counted_yakuman = 累計役滿
score-limit-yakuman =
    { $multiple ->
        [1] 役滿
        [2] 雙倍役滿
       *[other] { $multiple } 倍役滿
    }
score-item = { $name }：{ $value }
score-dora = 寶牌
score-red = 赤寶牌
score-ura = 裏寶牌
score-ron = 榮和
score-tsumo = 自摸

## Payments

score-pays-discarder = 放銃者支付 { $amount }
score-pays-dealer = 莊家支付 { $amount }
score-pays-non_dealer = 閒家各付 { $amount }
score-with-honba = { $sum }（{ $points } + 本場 { $honba }）
score-sticks = 立直棒 { $points }
score-total = 和牌者共得 { $total }

## Fu

score-fu-base = 底符
score-fu-seven_pairs = 七對子，固定
score-fu-thirteen_orphans = 國士無雙，固定
score-fu-closed_ron = 門清榮和
score-fu-tsumo = 自摸
score-fu-open_pinfu = 副露最低 30 符
score-fu-open_triplet = { $group } { $sort }明刻
score-fu-concealed_triplet = { $group } { $sort }暗刻
score-fu-ron_triplet = { $group } { $sort }刻子，榮和完成算明刻
score-fu-open_kan = { $group } { $sort }明槓
score-fu-closed_kan = { $group } { $sort }暗槓
score-fu-dragon_pair = { $group } 三元牌雀頭
score-fu-seat_wind_pair = { $group } 自風雀頭
score-fu-round_wind_pair = { $group } 場風雀頭
score-fu-double_wind_pair = { $group } 連風雀頭
score-fu-north_pair = { $group } 役牌（北）雀頭
score-fu-edge_wait = { $group } 邊張聽
score-fu-closed_wait = { $group } 嵌張聽
score-fu-pair_wait = { $group } 單騎聽
score-simples = 中張
score-terminals = 老頭牌
score-honors = 字牌
score-fu-rounded = { $sum }，進位為 { $fu } 符
score-fu-pinfu-tsumo = 平和自摸不加自摸符，維持 20 符
score-wait-two_sided = 兩面聽
score-wait-edge = 邊張聽
score-wait-closed = 嵌張聽
score-wait-pair = 單騎聽
score-wait-two_pairs = 雙碰聽

## The answer

score-title-yaku = 役種
score-title-fu = 符數
score-title-fu-unneeded = 符數（不影響點數）
score-title-waits = 聽牌：{ $waits }
score-no-yaku = 無役
score-wait-no_yaku = 無役
score-wait-impossible = 不可能
score-wait-too-low = 未達起和
score-wait-value = { $points }（{ $value }）
score-wait-line = { $tiles }：榮和 { $ron }；自摸 { $tsumo }
score-wait-none-left = { $tiles }：四張都已現身
score-wait-extras = 本場與立直棒另加 { $points }。
score-indicators = 指示牌 → 寶牌：{ $pairs }
score-ura-indicators = 裏指示牌 → 裏寶牌：{ $pairs }
score-other-reading = 另一種拆法 { $groups }（{ $group } { $wait }）為 { $value }。
score-other-reading-no-win = 另一種拆法 { $groups }（{ $group } { $wait }）的役不足以和牌。
score-other-rules = 其他規則：{ $values }。
score-not-played = 此規則不採用：{ $names }。
score-set-aside = 因不再成立而未計：{ $names }。
score-kept-private = 這看起來是你對局中的手牌，所以只有你看得到。
score-assumed = 未指定，視為：{ $items }。
score-seat =
    { $dealer ->
        [true] 自風{ $wind }（莊家）
       *[false] 自風{ $wind }（閒家）
    }
score-round = 場風{ $wind }
score-rules = 規則：{ $rules }
score-more = ……另有 { $count } 項
score-alt = 麻將牌：{ $tiles }

## Commands and controls

score-command = 計算手牌的點數、役種與每一項符
score-command-hand = 例如：23456萬789筒11索 碰中 榮和1萬 莊家。不填則用點選的
score-command-rules = 這次改用另一套規則
score-command-private = 只讓自己看到回覆
score-menu = 計算這手牌
score-to-ron = 改為榮和
score-to-tsumo = 改為自摸
score-add-riichi = 加上立直
score-remove-riichi = 取消立直
hand-command = 把任意的牌畫成圖片
hand-command-hand = 例如：123m406p 東東 (789s)
hand-command-rules = 同時檢查這套規則是否有這些牌
hand-command-private = { score-command-private }
hand-too-many = 共 { $count } 張牌，一張圖最多 { $most } 張。請分開輸入。
cli-score = 計算 TEXT 中的手牌。TEXT 為 - 時，逐行回答標準輸入。
cli-score-json = 每個答案輸出為一行 JSON。
cli-score-image = 同時把手牌存成 PNG 圖片。
cli-score-one-image = --image 只能畫一手牌，不能與 - 並用。
cli-score-unwritable = 無法寫入 { $file }：{ $cause }

## /points

points-command = 依番數與符數查點數，或顯示完整點數表
points-command-han = 番數（含寶牌）。不填則顯示點數表
points-command-fu = 符數，未進位也可以
points-command-rules = { score-command-rules }
points-command-private = { score-command-private }
points-dealer = 莊家
points-non-dealer = 閒家
points-all = 各 { $points }
points-base = 基本點：{ $working }
points-base-limit = { $limit }的基本點固定為 { $base }
points-kiriage = 依切上滿貫進為滿貫
points-rounding = 每筆支付都進位到百位。
points-unread = 沒有牌時，只能辨識番和符（或滿貫等）、莊閒、榮和或自摸、本場與供託。請把寶牌和役算進番數，例如：莊家 3番40符 自摸。
points-never-ron = 榮和不會出現這種番符組合。
points-never-tsumo = 自摸不會出現這種番符組合。
points-table = 點數表：{ $winner }
points-table-key =
    { $dealer ->
        [true] 先列榮和，再列自摸時每家支付的點數。
       *[false] 先列榮和，再列自摸：500/1,000 是閒家各付 500，莊家付 1,000。
    }

## /efficiency

points-made-up = { $working }，加上缺席者份額的一半

## More about an answer

score-kita = 拔北
score-edit = 修改
score-mend = 用點選的修改
score-post = 貼到頻道
score-kept-for-quiz = 還有人沒回答這道題，所以只有你看得到。
score-no-yaku-complete = 牌型完整，但和牌必須有役，寶牌不算役。
score-nagashi = 不論手牌為何，都比照滿貫自摸支付。
score-nagashi-draw = 此規則視為流局，所以不計本場與立直棒。
score-nagashi-off = 此規則不採用流局滿貫，視為一般流局。

## What was read

reading-win =
    { $tsumo ->
        [true] 自摸{ $tile }
       *[false] 榮和{ $tile }
    }
reading-how =
    { $tsumo ->
        [true] 自摸
       *[false] 榮和
    }
reading-tile = 和了牌{ $tile }
reading-waiting = 沒有和了牌
reading-no-riichi = 未立直
reading-no-dora = 無寶牌
reading-no-calls = 無副露
reading-dora = 寶牌{ $tiles }
reading-ura = 裏寶牌{ $tiles }
reading-dora-count = 寶牌 { $count } 張
reading-ura-count = 裏寶牌 { $count } 張
reading-kita = 拔北 { $count } 張
reading-honba = { $count } 本場
reading-sticks = 立直棒 { $count } 根
reading-pao = 包牌
reading-without = 沒有{ $name }
reading-word = 「{ $word }」
reading-not-understood = 看不懂：{ $words }
cli-score-readings = 有 { $count } 種讀法，請用正確的那一行計算：

## The dealer, pao and honba

score-as-dealer = 若是莊家：{ $value }
score-title-dealer = 若是莊家
score-in-all = 共得 { $total }
score-pays-liable = 包牌者支付 { $amount }
score-pao-shared =
    { $tsumo ->
        [true] 包牌只包{ $yaku }，其餘部分包牌者照常分攤。
       *[false] { $yaku }包牌：若由包牌者放銃，兩份都由其支付。
    }
score-pao-unmet = 不算包牌：此規則只有{ $yaku }的面子全部亮出，且最後一組是鳴牌時才包牌。
score-pao-off = 此規則沒有包牌。
points-command-honba = 本場數
points-command-sticks = 場上的立直棒數
points-needs-han = 請一併填寫番數；全部留空則顯示點數表。
points-plus-honba = { $working }，本場 +{ $honba }
points-with-honba = 支付額已含本場。
points-out-of-range = 「{ $key }」必須介於 { $least } 到 { $most }。
