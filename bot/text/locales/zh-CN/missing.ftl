## A yaku that was named, but is not there

missing = 不是{ $yaku }：{ $why }。
missing-on = 荣和{ $tiles }不是{ $yaku }：{ $why }。
missing-yakuhai = 役牌
missing-shape = 牌型不符，条件是“{ $about }”
missing-replaced = 已改计为{ $other }
missing-yakuman = 役满不加计普通役
missing-other-reading = 要用另一种拆法才成立，而计分采用点数最高的拆法
missing-open = 必须门清，但 { $row } 是副露
missing-not-played = 此规则不采用
missing-open-tanyao = 此规则没有食断
missing-by-ron = 这手牌是荣和
missing-not-simples = { $tiles }是幺九牌
missing-foreign = 不能有 { $row }
missing-seven-pairs = 这手牌是七对子
missing-triplets = 必须全是顺子，但有 { $groups }
missing-runs = 必须全是刻子，但有 { $groups }
missing-wait =
    { $other ->
        [edge] { $tiles }是边张听
        [closed] { $tiles }是嵌张听
       *[pair] { $tiles }是单骑听
    }
missing-value-pair = 雀头 { $groups } 是役牌，有符
missing-inside-chanta = { $groups } 没有幺九牌
missing-inside-junchan = { $groups } 没有 1 或 9
missing-ron-triplet = { $groups } 是荣和完成的，算明刻
missing-called = { $groups } 是副露，暗刻不够
missing-concealed-triplets = 暗刻只有 { $count } 组
missing-kans = 杠子只有 { $count } 组
missing-lacks = 缺少 { $groups } 这组面子
missing-other-wind = 刻子是{ $tiles }，但自风是{ $seat }、场风是{ $round }
missing-only-a-pair = { $groups } 只是对子，必须是刻子
missing-no-value-triplet = 没有对应的三元牌、自风或场风刻子

## What would have given a hand a yaku

missing-with = 这样就有役
missing-with-riichi = 宣告立直
missing-with-tsumo = 自摸{ $tile }：{ $yaku }
missing-with-tile = 改和{ $tile }：{ $yaku }
missing-with-seat = 自风是{ $seat }：{ $yaku }
missing-with-round = 场风是{ $round }：{ $yaku }
missing-with-no-calls = 不鸣牌：{ $yaku }
missing-with-last-tile = 和在最后一张牌：{ $yaku }

## A yaku that was named, and is there

holds = { $yaku }成立：{ $groups }。{ $about }
holds-pinfu = 平和成立：{ $groups }都是顺子，雀头{ $pair }不计符，{ $run }的{ $tile }是两面听。
holds-menzen_tsumo = { $yaku }成立：门前清，且自摸{ $tile }。
