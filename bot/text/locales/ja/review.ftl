## One decision

review-best = 最善手
review-close = 最善手と僅差
review-cost = { $slip }（約{ $points }点の損）
review-yours = { $move } ← あなた
review-call-then = { $move }、打 { $tile }
review-legend = 選択 · 期待値の目安 · 放銃率
review-played = あなたの選択：{ $move }
review-not-chosen = 自動で行われたため評価しません：{ $move }
review-planned = 先打ちです。決めた時点の場で評価します。
review-next-mistake = 次のミス
review-summary = まとめ

## Kinds of mistake

review-slip-missed_win = 和了の見逃し
review-slip-missed_riichi = リーチすべき場面
review-slip-missed_call = 鳴くべき場面
review-slip-missed_kan = カンすべき場面
review-slip-missed_kita = 北を抜くべき場面
review-slip-missed_redeal = 流すべき配牌
review-slip-rash_riichi = 無理なリーチ
review-slip-rash_call = 不要な鳴き
review-slip-rash_kan = 無理なカン
review-slip-wrong_call = 鳴き方の誤り
review-slip-risky = 押しすぎ
review-slip-timid = オリすぎ
review-slip-step_back = シャンテン戻し
review-slip-narrow = 受け入れのロス
review-slip-weak = 打点・形のロス
review-why-risky = 放銃率は { $yours } が約{ $high }%、{ $best } なら{ $low }%です。
review-why-back =
    { $shanten ->
        [0] 打 { $best } ならテンパイ、打 { $yours } では{ $further }シャンテンです。
       *[other] 打 { $best } なら{ $shanten }シャンテン、打 { $yours } では{ $further }シャンテンです。
    }
review-why-narrow =
    { $shanten ->
        [0] 待ちは打 { $best } なら{ $many }枚、打 { $yours } では{ $few }枚です。
       *[other] 受け入れは打 { $best } なら{ $many }枚、打 { $yours } では{ $few }枚です。
    }
review-why-weak = 打 { $best } は速度では勝りませんが、打点・形・安全度の総合で上回ります。
review-why-cheap = 見込み打点は、打 { $best } なら約{ $high }点、打 { $yours } では約{ $low }点です。
review-why-best = 「{ $move }」の理由：

## A whole game

review-accuracy = 正確度 { $percent }%
review-grades = 最善 { $best } · 僅差 { $close }
review-mistakes = ミス { $count }
review-nothing = 評価できる選択はありませんでした。
review-change = { $moment }：{ $played } → { $best }
review-chart = 局ごとのミスによる損失
review-hand-lost = { $hand }：{ $points }
review-luck = 運
review-deals =
    { $fortune ->
        [good] 配牌は良好
        [bad] 配牌は不調
       *[usual] 配牌は普通
    }：平均{ $got }シャンテン（通常{ $usual }）
review-draws =
    { $fortune ->
        [good] ツモは良好
        [bad] ツモは不調
       *[usual] ツモは普通
    }：有効牌{ $got }回（期待値{ $usual }）

## In the terminal

cli-review = MJAI の牌譜で、ひとつの席の打牌を検討します。LOG を - にすると標準入力から読みます。
review-help-seat = 検討する席。牌譜と同じく 0 から数えます。
review-help-json = 選択ごとに JSON を1行出力します。
review-no-such-seat = この対局に席 { $seat } はありません。席は 0 から { $last } までです。
review-seat-hidden = この牌譜では席 { $seat } の手牌が伏せられています。手牌が見える席を --seat に指定してください。
