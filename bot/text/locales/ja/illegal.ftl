## The wrong moment

illegal-hand-over = その局はすでに終わっています。
illegal-not-your-turn = あなたの手番ではありません。
illegal-nothing-to-claim = 今は、鳴きやロン、スルーの対象になるその牌がありません。
illegal-already-answered = その牌にはすでに応答しています。
illegal-discard-first = チーやポンの後は、まず打牌してください。
illegal-dead-hand = 反則によりアガリ放棄のため、この局はツモと打牌しかできません。

## Discards

illegal-not-held = 手牌に{ $tiles }がありません。
illegal-not-drawn = { $tile }は今ツモった牌ではありません。
illegal-only-drawn = { $tile }は今ツモった1枚しかありません。
illegal-in-riichi = 立直中は手牌を変えられません。できるのはツモ切り、和了、待ちの変わらない暗槓だけです。
illegal-swap-call = その鳴きの直後に{ $tile }は切れません（喰い替え禁止）。

## Riichi

illegal-riichi-open = 鳴いているため立直できません。立直には門前が必要です。
illegal-riichi-not-tenpai = どの牌を切っても聴牌しないため、立直できません。
illegal-riichi-discard = { $tile }を切ると聴牌しません。立直できる打牌：{ $tiles }。
illegal-riichi-points = 持ち点が{ $points }点未満のため、立直できません。
illegal-riichi-tiles = 山の残りが{ $count }枚未満のため、立直できません。

## Calls

illegal-chi-seat = チーできるのは上家の捨て牌だけです。
illegal-not-a-meld = { $tiles }ではその面子になりません。チーは同じ色の連続した3枚、ポンは同じ牌3枚、カンは同じ牌4枚です。
illegal-last-discard = 河底牌はロンのみ可能で、鳴くことはできません。
illegal-only-ron = その牌はロンのみ可能です。カンや北抜きの牌か、途中流局の直前の牌です。
illegal-no-discard-left = 鳴くと残りの牌がすべて喰い替えになり、切れる牌がなくなります。

## Kans

illegal-kan-last-draw = 海底牌ではカンできません。
illegal-fifth-kan = すでにカンが4つあるため、5つ目のカンはできません。
illegal-no-pon = { $tile }をポンしていないため、加槓できません。
illegal-riichi-kan-drawn = 立直後のカンは、今ツモった牌でしかできません（送りカン禁止）。
illegal-riichi-kan-waits = 立直後は、待ちが変わるカンはできません。
illegal-riichi-kan-shape = その牌は順子の一部とも取れます。このルールでは、立直後に面子構成が変わるカンはできません。

## Wins

illegal-not-complete = その牌では和了形になりません。
illegal-no-yaku = 和了形ですが、役がないため和了できません。ドラは役になりません。
illegal-min-han = { $han }翻縛りのため和了できません。ドラと一発などの偶然役は数えません。
illegal-furiten-discard = フリテンです。待ち牌の{ $tiles }を自分で捨てているため、ツモでしか和了できません。
illegal-furiten-temporary = 同巡内フリテンです。{ $tiles }を見逃したため、次の自分の打牌までロンできません。
illegal-furiten-riichi = フリテンです。立直後に{ $tiles }を見逃したため、この局はツモでしか和了できません。
illegal-rob-closed-kan = 暗槓は槍槓できません。例外は、ルールで認められた場合の国士無双だけです。

## Nine terminals

illegal-abort-off = このルールでは九種九牌による流局はありません。
illegal-nine-terminals-late = 九種九牌は、鳴きや北抜きのない第一ツモでのみ宣言できます。
illegal-nine-terminals-few = 么九牌が9種類必要ですが、{ $count }種類しかありません。

## Typed moves

typed-unknown = 「{ $text }」を読み取れません。切る牌（例：3m）か、リーチ 3m、チー 45m、ポン、カン、ロン、ツモ、スルーのいずれかを入力してください。
typed-which = 候補が複数あります。次のいずれかを入力してください：{ $choices }。
typed-one-tile = その操作には牌を1枚指定してください（例：3m）。
typed-no-chi = { $tile }と順子になる2枚が手牌にありません。
typed-no-kan = 同じ牌4枚も、加槓できる牌もありません。
typed-no-draw = ツモ切りできる牌がありません。
typed-one-move = 「{ $text }」には操作が複数含まれています。1つずつ入力してください。

## Three players

illegal-no-chi = 三人麻雀にチーはありません。
illegal-kita-off = このルールに北抜きはありません。北抜きは tenhou3 などの三人麻雀のルールです。
illegal-kita-last-draw = 海底牌では北を抜けません。
illegal-riichi-kita = リーチ後に抜けるのは、今ツモった北だけです。
typed-only-north = 抜けるのは北だけです。
