coach-shanten = 有効牌をあと{ $shanten }枚引けば聴牌です（{ $shanten }向聴）。
coach-tenpai = 聴牌しています。あと1枚で手が完成します。
coach-tenpai-next = 正しく切れば聴牌（完成まであと1枚）です。
coach-can-win = 手が完成し、役もあります。いま和了れます。
coach-no-yaku = { $tile }で形は完成しますが、和了に必要な役が足りません。
coach-mend-closed = リーチは役になります。門前でツモった場合も役がつきます。
coach-mend-open = 鳴いた手では、三元牌や自風の刻子、または一色の手を目指しましょう。
coach-call-closed = 注意：{ $calls }をするとリーチができず、役も見込めません。役がないと和了れません。
coach-call-open = 注意：{ $calls }をすると役が見込めません。役がないと和了れません。
coach-advanced = { $tile }で手が進みました。聴牌まで有効牌あと{ $shanten }枚です。
coach-setback =
    { $shanten ->
        [0] { $tile }切りで手が戻りました。{ $keeping }を切れば聴牌でした。
       *[other] { $tile }切りで手が一歩戻りました。不要牌は{ $keeping }でした。
    }
coach-safe-explained = { $names }への安全牌：{ $tiles }。リーチした人は、自分の捨て牌と見逃した牌ではロンできません。
coach-safe = { $names }への安全牌：{ $tiles }
coach-safer = { $names }に確実な安全牌はありません。比較的安全：{ $tiles }
coach-none-safe = { $names }に確実な安全牌はありません。真ん中の数牌ほど危険です。
