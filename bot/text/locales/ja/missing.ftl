## A yaku that was named, but is not there

missing = { $yaku }は付きません：{ $why }。
missing-on = { $tiles }のロンでは{ $yaku }は付きません：{ $why }。
missing-yakuhai = 役牌
missing-shape = 条件「{ $about }」を満たしていません
missing-replaced = 代わりに{ $other }が付きます
missing-yakuman = 役満に通常の役は複合しません
missing-other-reading = 別の取り方なら付きますが、最も高い取り方を採用します
missing-open = 門前限定の役ですが、{ $row } を鳴いています
missing-not-played = このルールでは不採用です
missing-open-tanyao = このルールは喰いタンなしです
missing-by-ron = ロン和了です
missing-not-simples = { $tiles }は么九牌です
missing-foreign = { $row } が入っています
missing-seven-pairs = この手は七対子の形です
missing-triplets = 面子はすべて順子でなければなりませんが、{ $groups } があります
missing-runs = 面子はすべて刻子でなければなりませんが、{ $groups } があります
missing-wait =
    { $other ->
        [edge] { $tiles }は辺張待ちです
        [closed] { $tiles }は嵌張待ちです
       *[pair] { $tiles }は単騎待ちです
    }
missing-value-pair = 雀頭の { $groups } が役牌で、符が付きます
missing-inside-chanta = { $groups } に么九牌がありません
missing-inside-junchan = { $groups } に1も9もありません
missing-ron-triplet = { $groups } はロンで完成したので明刻です
missing-called = { $groups } を鳴いているので暗刻が足りません
missing-concealed-triplets = 暗刻は{ $count }つです
missing-kans = 槓子は{ $count }つです
missing-lacks = { $groups } の面子がありません
missing-other-wind = 刻子は{ $tiles }ですが、自風は{ $seat }、場風は{ $round }です
missing-only-a-pair = { $groups } は対子で、刻子が必要です
missing-no-value-triplet = 該当する三元牌・自風・場風の刻子がありません

## What would have given a hand a yaku

missing-with = こうなら役がありました
missing-with-riichi = 立直する
missing-with-tsumo = { $tile }をツモる：{ $yaku }
missing-with-tile = { $tile }で和了る：{ $yaku }
missing-with-seat = 自風が{ $seat }：{ $yaku }
missing-with-round = 場風が{ $round }：{ $yaku }
missing-with-no-calls = 鳴かない：{ $yaku }
missing-with-last-tile = 最後の1枚で和了る：{ $yaku }

## A yaku that was named, and is there

holds = { $yaku }は成立：{ $groups }。{ $about }
holds-pinfu = 平和は成立：{ $groups }はすべて順子、雀頭{ $pair }に符がなく、{ $run }の{ $tile }は両面待ちです。
holds-menzen_tsumo = { $yaku }は成立：門前で{ $tile }をツモりました。
