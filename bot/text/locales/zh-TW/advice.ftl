## Why the computer would make a move

advice-win = 能和就和。
advice-nine_terminals = 這手牌希望不大，流局重來沒有損失。
advice-forced = 沒有別的選擇。
advice-efficiency = { $shanten }向聽，有效牌 { $count } 張。
advice-tenpai = 聽牌，還有 { $count } 張可以和。
advice-value = 這手牌大約值 { $points } 點。
advice-toward_yaku = 朝{ $yaku }前進。
advice-riichi = 立直後大約值 { $points } 點，還有 { $count } 張可以和。
advice-damaten = 已經有役，大約 { $points } 點，默聽即可。
advice-no_riichi = 只剩 { $count } 張可以和，這個聽牌不值得立直。
advice-push = 放銃給 { $name } 的機率約 { $percent }%，這手牌值得一搏。
advice-fold = { $name } 有威脅，這手牌不值得冒險，棄和防守。
advice-genbutsu = { $tile }是 { $name } 的現物，不會放銃給對方。
advice-suji = { $tile }是 { $name } 的筋牌，不會放銃給兩面聽。
advice-wall = 有壁，{ $name } 很難用兩面聽{ $tile }。
advice-seen_honor =
    { $count ->
        [4] { $tile }已經看到 4 張，只可能放銃給國士無雙。
        [3] { $tile }已經看到 3 張，只可能放銃給單騎或國士無雙。
       *[other] { $tile }已經看到 { $count } 張，不太容易放銃。
    }
advice-risk = 打{ $tile }的放銃率約 { $percent }%。
advice-call =
    { $shanten ->
        [0] 鳴牌後就聽牌了。
       *[other] 鳴牌後是{ $shanten }向聽。
    }
advice-call_for_tenpai = 快流局了，形式聽牌也能拿到罰符。
advice-kan = 槓了不影響牌型，還能多摸一張。
advice-no_kan = 槓了會拆掉役，打點反而變低。
advice-kita = 拔北可以多一番，還能多摸一張牌。
advice-pass_no_yaku = 鳴牌後很難有役。
advice-pass_no_gain = 鳴牌對和牌幫助不大。
advice-pass_stay_closed = 保持門前清更有價值。
advice-pass_danger = { $name } 有威脅，鳴牌會減少安全牌。
advice-protect_place = 這可能是最後一局，要守住第{ $count }名。
advice-chase_place = 這可能是最後一局，你落後前一名 { $points } 點。

## Hints

advice-opinion = 這是電腦依你看得到的牌、用經驗法則得出的意見，不一定正確。
hint-button = 提示
hint-title = 提示：{ $move }
hint-not-solo = 只有對手全是電腦時才能使用提示。
hint-too-late = 這一步已經走過了，請在最新的回合使用提示。
