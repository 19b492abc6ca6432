## A yaku that was named, but is not there

missing = 不是{ $yaku }：{ $why }。
missing-on = 榮和{ $tiles }不是{ $yaku }：{ $why }。
missing-yakuhai = 役牌
missing-shape = 牌型不符，條件是「{ $about }」
missing-replaced = 已改計為{ $other }
missing-yakuman = 役滿不加計一般役
missing-other-reading = 要用另一種拆法才成立，而計分採用點數最高的拆法
missing-open = 必須門清，但 { $row } 是副露
missing-not-played = 此規則不採用
missing-open-tanyao = 此規則沒有食斷
missing-by-ron = 這手牌是榮和
missing-not-simples = { $tiles }是么九牌
missing-foreign = 不能有 { $row }
missing-seven-pairs = 這手牌是七對子
missing-triplets = 必須全是順子，但有 { $groups }
missing-runs = 必須全是刻子，但有 { $groups }
missing-wait =
    { $other ->
        [edge] { $tiles }是邊張聽
        [closed] { $tiles }是嵌張聽
       *[pair] { $tiles }是單騎聽
    }
missing-value-pair = 雀頭 { $groups } 是役牌，有符
missing-inside-chanta = { $groups } 沒有么九牌
missing-inside-junchan = { $groups } 沒有 1 或 9
missing-ron-triplet = { $groups } 是榮和完成的，算明刻
missing-called = { $groups } 是副露，暗刻不夠
missing-concealed-triplets = 暗刻只有 { $count } 組
missing-kans = 槓子只有 { $count } 組
missing-lacks = 缺少 { $groups } 這組面子
missing-other-wind = 刻子是{ $tiles }，但自風是{ $seat }、場風是{ $round }
missing-only-a-pair = { $groups } 只是對子，必須是刻子
missing-no-value-triplet = 沒有對應的三元牌、自風或場風刻子

## What would have given a hand a yaku

missing-with = 這樣就有役
missing-with-riichi = 宣告立直
missing-with-tsumo = 自摸{ $tile }：{ $yaku }
missing-with-tile = 改和{ $tile }：{ $yaku }
missing-with-seat = 自風是{ $seat }：{ $yaku }
missing-with-round = 場風是{ $round }：{ $yaku }
missing-with-no-calls = 不鳴牌：{ $yaku }
missing-with-last-tile = 和在最後一張牌：{ $yaku }

## A yaku that was named, and is there

holds = { $yaku }成立：{ $groups }。{ $about }
holds-pinfu = 平和成立：{ $groups }都是順子，雀頭{ $pair }不計符，{ $run }的{ $tile }是兩面聽。
holds-menzen_tsumo = { $yaku }成立：門前清，且自摸{ $tile }。
