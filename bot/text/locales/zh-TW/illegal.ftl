## The wrong moment

illegal-hand-over = 這一局已經結束了。
illegal-not-your-turn = 還沒輪到你。
illegal-nothing-to-claim = 現在沒有這樣的牌可以鳴牌、榮和或跳過。
illegal-already-answered = 你已經對這張牌做過選擇了。
illegal-discard-first = 吃或碰之後必須先打出一張牌。
illegal-dead-hand = 你因犯規而不能和牌，本局只能摸牌和打牌。

## Discards

illegal-not-held = 你手上沒有{ $tiles }。
illegal-not-drawn = { $tile }不是你剛摸到的牌。
illegal-only-drawn = 你唯一的{ $tile }是剛摸到的那張。
illegal-in-riichi = 你已立直，手牌不能再變動：只能摸切、和牌，或做不改變聽牌的暗槓。
illegal-swap-call = 這樣鳴牌後不能馬上打出{ $tile }（禁止食替）。

## Riichi

illegal-riichi-open = 立直必須門前清，而你已經鳴過牌了。
illegal-riichi-not-tenpai = 不能立直：無論打哪張牌都沒有聽牌。
illegal-riichi-discard = 打{ $tile }不會聽牌。要立直，可以打：{ $tiles }。
illegal-riichi-points = 立直需要 { $points } 點，你的點數不夠。
illegal-riichi-tiles = 現在已不能立直：牌山至少要剩 { $count } 張。

## Calls

illegal-chi-seat = 只能吃上家打出的牌。
illegal-not-a-meld = { $tiles }不能這樣組成面子。吃是同花色連續三張，碰是相同三張，槓是相同四張。
illegal-last-discard = 河底牌只能榮和，不能鳴牌。
illegal-only-ron = 這張牌只能榮和：它是槓牌或拔北，或本局即將途中流局。
illegal-no-discard-left = 這樣鳴牌後，剩下的牌全都屬於食替，會無牌可打。

## Kans

illegal-kan-last-draw = 摸到海底牌時不能槓。
illegal-fifth-kan = 本局已有四個槓，不能再槓。
illegal-no-pon = 你沒有碰過{ $tile }，不能加槓。
illegal-riichi-kan-drawn = 立直後只能用剛摸到的牌暗槓。
illegal-riichi-kan-waits = 這個槓會改變聽牌，立直後不可以。
illegal-riichi-kan-shape = 這些牌也能看成順子的一部分，本規則不允許立直後做改變牌型的槓。

## Wins

illegal-not-complete = 這張牌不能讓你和牌。
illegal-no-yaku = 牌型已完成，但是沒有役，不能和牌。寶牌不算役。
illegal-min-han = 本規則需要 { $han } 番才能和牌（不計寶牌和一發等偶然役），你的手牌不夠。
illegal-furiten-discard = 你振聽了：你打過自己聽的{ $tiles }，只能自摸。
illegal-furiten-temporary = 你同巡振聽：你放過了{ $tiles }，下次打牌前不能榮和。
illegal-furiten-riichi = 你立直振聽：立直後放過了{ $tiles }，本局只能自摸。
illegal-rob-closed-kan = 暗槓不能搶，只有規則允許時的國士無雙例外。

## Nine terminals

illegal-abort-off = 本規則沒有九種九牌流局。
illegal-nine-terminals-late = 九種九牌只能在第一次摸牌、且無人鳴牌或拔北時宣告。
illegal-nine-terminals-few = 需要九種不同的么九牌，你只有 { $count } 種。

## Typed moves

typed-unknown = 看不懂「{ $text }」。輸入一張牌即可打出（如 3m），或輸入：立直 3m、吃 45m、碰、槓、榮和、自摸、跳過。
typed-which = 有不只一種選擇，請輸入其中之一：{ $choices }。
typed-one-tile = 這個動作需要指定一張牌，例如 3m。
typed-no-chi = 你手上沒有能和{ $tile }組成順子的兩張牌。
typed-no-kan = 你沒有四張相同的牌，也沒有可以加槓的牌。
typed-no-draw = 你現在沒有剛摸到的牌可以摸切。
typed-one-move = 「{ $text }」包含不只一個動作，請一次輸入一個。

## Three players

illegal-no-chi = 三人麻將不能吃。
illegal-kita-off = 這套規則沒有拔北。拔北是 tenhou3 等三人麻將的規則。
illegal-kita-last-draw = 摸到海底牌時不能拔北。
illegal-riichi-kita = 立直後只能拔剛摸到的北。
typed-only-north = 只有北可以拔。
