## Values

score-han = { $han } 番
score-fu = { $fu } 符
score-han-fu = { $han } 番 { $fu } 符
score-points = { $points } 点
score-limit-mangan = 满贯
score-limit-haneman = 跳满
score-limit-baiman = 倍满
score-limit-sanbaiman = 三倍满
score-limit-counted_yakuman = 累计役满
score-limit-yakuman =
    { $multiple ->
        [1] 役满
        [2] 双倍役满
       *[other] { $multiple } 倍役满
    }
score-item = { $name }：{ $value }
score-dora = 宝牌
score-red = 赤宝牌
score-ura = 里宝牌
score-ron = 荣和
score-tsumo = 自摸

## Payments

score-pays-discarder = 放铳者支付 { $amount }
score-pays-dealer = 庄家支付 { $amount }
score-pays-non_dealer = 闲家各付 { $amount }
score-with-honba = { $sum }（{ $points } + 本场 { $honba }）
score-sticks = 立直棒 { $points }
score-total = 和牌者共得 { $total }

## Fu

score-fu-base = 底符
score-fu-seven_pairs = 七对子，固定
score-fu-thirteen_orphans = 国士无双，固定
score-fu-closed_ron = 门清荣和
score-fu-tsumo = 自摸
score-fu-open_pinfu = 副露最低 30 符
score-fu-open_triplet = { $group } { $sort }明刻
score-fu-concealed_triplet = { $group } { $sort }暗刻
score-fu-ron_triplet = { $group } { $sort }刻子，荣和完成算明刻
score-fu-open_kan = { $group } { $sort }明杠
score-fu-closed_kan = { $group } { $sort }暗杠
score-fu-dragon_pair = { $group } 三元牌雀头
score-fu-seat_wind_pair = { $group } 自风雀头
score-fu-round_wind_pair = { $group } 场风雀头
score-fu-double_wind_pair = { $group } 连风雀头
score-fu-north_pair = { $group } 役牌（北）雀头
score-fu-edge_wait = { $group } 边张听
score-fu-closed_wait = { $group } 坎张听
score-fu-pair_wait = { $group } 单骑听
score-simples = 中张
score-terminals = 老头牌
score-honors = 字牌
score-fu-rounded = { $sum }，进位为 { $fu } 符
score-fu-pinfu-tsumo = 平和自摸不加自摸符，保持 20 符
score-wait-two_sided = 两面听
score-wait-edge = 边张听
score-wait-closed = 坎张听
score-wait-pair = 单骑听
score-wait-two_pairs = 双碰听

## The answer

score-title-yaku = 役种
score-title-fu = 符数
score-title-fu-unneeded = 符数（不影响点数）
score-title-waits = 听牌：{ $waits }
score-no-yaku = 无役
score-wait-no_yaku = 无役
score-wait-impossible = 不可能
score-wait-too-low = 未达起和
score-wait-value = { $points }（{ $value }）
score-wait-line = { $tiles }：荣和 { $ron }；自摸 { $tsumo }
score-wait-none-left = { $tiles }：四张都已现身
score-wait-extras = 本场与立直棒另加 { $points }。
score-indicators = 指示牌 → 宝牌：{ $pairs }
score-ura-indicators = 里指示牌 → 里宝牌：{ $pairs }
score-other-reading = 另一种拆法 { $groups }（{ $group } { $wait }）为 { $value }。
score-other-reading-no-win = 另一种拆法 { $groups }（{ $group } { $wait }）的役不足以和牌。
score-other-rules = 其他规则：{ $values }。
score-not-played = 此规则不采用：{ $names }。
score-set-aside = 因不再成立而未计：{ $names }。
score-kept-private = 这看起来是你对局中的手牌，所以只有你能看到。
score-assumed = 未指定，视为：{ $items }。
score-seat =
    { $dealer ->
        [true] 自风{ $wind }（庄家）
       *[false] 自风{ $wind }（闲家）
    }
score-round = 场风{ $wind }
score-rules = 规则：{ $rules }
score-more = ……另有 { $count } 项
score-alt = 麻将牌：{ $tiles }

## Commands and controls

score-command = 计算手牌的点数、役种与每一项符
score-command-hand = 例如：23456万789筒11条 碰中 荣和1万 庄家。不填则点选输入
score-command-rules = 这次改用另一套规则
score-command-private = 只让自己看到回复
score-menu = 计算这手牌
score-to-ron = 改为荣和
score-to-tsumo = 改为自摸
score-add-riichi = 加上立直
score-remove-riichi = 取消立直
hand-command = 把任意的牌画成图片
hand-command-hand = 例如：123m406p 东东 (789s)
hand-command-rules = 同时检查这套规则是否有这些牌
hand-command-private = { score-command-private }
hand-too-many = 共 { $count } 张牌，一张图最多 { $most } 张。请分开输入。
cli-score = 计算 TEXT 中的手牌。TEXT 为 - 时，逐行回答标准输入。
cli-score-json = 每个答案输出为一行 JSON。
cli-score-image = 同时把手牌保存为 PNG 图片。
cli-score-one-image = --image 只能画一手牌，不能与 - 同用。
cli-score-unwritable = 无法写入 { $file }：{ $cause }

## /points

points-command = 按番数与符数查点数，或显示完整点数表
points-command-han = 番数（含宝牌）。不填则显示点数表
points-command-fu = 符数，未进位也可以
points-command-rules = { score-command-rules }
points-command-private = { score-command-private }
points-dealer = 庄家
points-non-dealer = 闲家
points-all = 各 { $points }
points-base = 基本点：{ $working }
points-base-limit = { $limit }的基本点固定为 { $base }
points-kiriage = 按切上满贯进为满贯
points-rounding = 每笔支付都进位到百位。
points-unread = 没有牌时，只能识别番和符（或满贯等）、庄闲、荣和或自摸、本场与供托。请把宝牌和役算进番数，例如：庄家 3番40符 自摸。
points-never-ron = 荣和不会出现这种番符组合。
points-never-tsumo = 自摸不会出现这种番符组合。
points-table = 点数表：{ $winner }
points-table-key =
    { $dealer ->
        [true] 先列荣和，再列自摸时每家支付的点数。
       *[false] 先列荣和，再列自摸：500/1,000 是闲家各付 500，庄家付 1,000。
    }

## /efficiency

points-made-up = { $working }，加上缺席者份额的一半

## More about an answer

score-kita = 拔北
score-edit = 修改
score-mend = 点选修改
score-post = 发到频道
score-kept-for-quiz = 还有人没回答这道题，所以只有你看得到。
score-no-yaku-complete = 牌型完整，但和牌必须有役，宝牌不算役。
score-nagashi = 不论手牌如何，都按满贯自摸支付。
score-nagashi-draw = 此规则视为流局，所以不计本场与立直棒。
score-nagashi-off = 此规则不采用流局满贯，视为普通流局。

## What was read

reading-win =
    { $tsumo ->
        [true] 自摸{ $tile }
       *[false] 荣和{ $tile }
    }
reading-how =
    { $tsumo ->
        [true] 自摸
       *[false] 荣和
    }
reading-tile = 和了牌{ $tile }
reading-waiting = 没有和了牌
reading-no-riichi = 未立直
reading-no-dora = 无宝牌
reading-no-calls = 无副露
reading-dora = 宝牌{ $tiles }
reading-ura = 里宝牌{ $tiles }
reading-dora-count = 宝牌 { $count } 张
reading-ura-count = 里宝牌 { $count } 张
reading-kita = 拔北 { $count } 张
reading-honba = { $count } 本场
reading-sticks = 立直棒 { $count } 根
reading-pao = 包牌
reading-without = 没有{ $name }
reading-word = “{ $word }”
reading-not-understood = 看不懂：{ $words }
cli-score-readings = 有 { $count } 种读法，请用正确的那一行计算：

## The dealer, pao and honba

score-as-dealer = 若是庄家：{ $value }
score-title-dealer = 若是庄家
score-in-all = 共得 { $total }
score-pays-liable = 包牌者支付 { $amount }
score-pao-shared =
    { $tsumo ->
        [true] 包牌只包{ $yaku }，其余部分包牌者照常分摊。
       *[false] { $yaku }包牌：若由包牌者放铳，两份都由其支付。
    }
score-pao-unmet = 不算包牌：此规则只有{ $yaku }的面子全部亮出，且最后一组是鸣牌时才包牌。
score-pao-off = 此规则没有包牌。
points-command-honba = 本场数
points-command-sticks = 场上的立直棒数
points-needs-han = 请一并填写番数；全部留空则显示点数表。
points-plus-honba = { $working }，本场 +{ $honba }
points-with-honba = 支付额已含本场。
points-out-of-range = “{ $key }”必须介于 { $least } 到 { $most }。
