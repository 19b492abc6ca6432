## Text that cannot be read

notation-too-long = 輸入了 { $length } 個字元，上限是 { $most } 個。請只輸入手牌。
notation-no-tiles = 沒有找到任何牌。請這樣輸入：123m456p789s1155z 榮和 5z，或只送出 /score，用點選的。
notation-not-tiles = 無法把「{ $part }」讀成牌。請寫成 3m、0p（赤五）或 7z 這樣的形式。
notation-misspelt = 看不懂「{ $word }」。是指 { $guess } 嗎？
notation-unknown-word = 看不懂「{ $word }」，而它可能影響點數。請換個說法，或把它刪掉。
notation-no-suit = 「{ $digits }」沒有花色。請在後面加上 m、p、s 或 z，或寫明是什麼的數量，例如 寶牌2。
notation-no-numbers = 「{ $part }」中的「{ $suit }」沒有數字。請像 123m 這樣補上，或把它刪掉。
notation-mixed-order = 「{ $part }」的花色位置前後不一。請整行統一寫在數字後（123m）或數字前（m123）。
notation-suit-or-honor = 「{ $part }」中的大寫 S 或 P 可能是花色，也可能是字牌。花色請用小寫，南寫 2z，白寫 5z。
notation-no-such-tile = 沒有 { $tile } 這張牌。字牌是 1z 到 7z，依序為東南西北白發中。
notation-red-without-five = 「{ $part }」中的「{ $mark }」旁邊沒有五。赤五請寫成 0m、0p 或 0s。
notation-red-ambiguous = 「{ $part }」中的兩張五都可能是赤五。請把赤五寫成 0。
notation-unclosed = 「{ $part }」的牌後面少了 { $bracket }。
notation-unopened = 「{ $part }」少了左括號。副露請寫成 (123m)，暗槓請寫成 [1111m]。
notation-open-or-closed = 「{ $word }」是副露，但方括號代表暗槓。若是鳴牌，請寫成 ({ $tiles })。
notation-needs-tiles = 「{ $word }」少了牌。請參考：碰555z、(123m)、指示牌:3m。
notation-needs-wind = 「{ $word }」後面要接東、南、西、北其中一個，再空一格，例如 { $key }:東。
notation-needs-count = 「{ $word }」後面要接 0 以上的整數，再空一格，例如 { $key }:2。
notation-one-winning-tile = 「{ $part }」使和了牌不只一張。請像 榮和 4s 這樣只寫一張，後面空一格。
notation-dora-twice = 「{ $part }」是否已包含另外指定的寶牌？張數和牌請擇一輸入。

## Hands that cannot occur

score-bad-meld =
    { $type ->
        [chi] { $tiles } 不是順子。吃是同花色相連的三張，碰是相同的三張。
        [pon] { $tiles } 不是刻子。請寫出相同的三張，例如 (555z)。
        [closed_kan] { $tiles } 不是暗槓。請寫出相同的四張，例如 [1111m]；吃、碰請用圓括號。
       *[other] { $tiles } 不是槓子。請寫出相同的四張，例如 (1111m)，每組副露各用一對括號。
    }
score-short-meld = { $tiles } 不足一組。副露請寫出每一張，例如 (555z) 或 [1111m]；和了牌請寫成 榮和 4s。
score-too-many-melds = 有 { $count } 組副露，但最多只能有四組。請刪掉多餘的。
score-unmarked-kan = 共 { $count } 張牌：如果 { $tiles } 是槓，暗槓請寫 [{ $tiles }]，明槓請寫 ({ $tiles })。
score-too-many-tiles = 共 { $count } 張牌，但連同副露與和了牌應為 { $needed } 張。請刪掉 { $difference } 張；副露的牌不必在手牌中重複。
score-too-few-tiles = 只有 { $count } 張牌，和牌需要 { $needed } 張。請連同副露補上 { $difference } 張；只省略和了牌則會顯示聽牌。
score-fifth-copy = 連同副露與指示牌，{ $tile }出現了 { $count } 次，但每種牌只有四張。請檢查一下。
score-too-many-red = 赤五太多：{ $tile } 有 { $count } 張，但此規則只有 { $allowed } 張。普通的五請寫 { $plain }。
score-count-too-high = 「{ $key }」的數量最多是 { $most }。如果指的是牌，請加上花色。
score-too-many-indicators = { $tiles } 超過五張指示牌。開局一張，每次開槓加一張，最多五張。
score-ura-needs-riichi = 只有立直才有裏寶牌。請加上「立直」，或刪掉裏寶牌。
score-conditions-clash = 「{ $first }」和「{ $second }」不能同時成立。請刪掉其中一個。
score-needs-closed = 「{ $condition }」必須門清，但這手牌有副露。請刪掉它；暗槓請寫成 [1111m]。
score-needs-riichi = 「{ $condition }」必須先立直。請加上「立直」，或刪掉它。
score-needs-no-melds = 「{ $condition }」必須在任何鳴牌或開槓之前和牌。請刪掉它或副露。
score-needs-dealer = 「{ $condition }」限莊家。請加上「莊家」，或刪掉它。
score-needs-non-dealer = 「{ $condition }」限閒家。請更改自風，或刪掉它。
score-needs-kan = 「{ $condition }」需要有槓。請寫成 [1111m] 或 (1111m)，或刪掉它。
score-needs-ron = 「{ $condition }」只能榮和。請改成「榮和」，或刪掉它。
score-needs-tsumo = 「{ $condition }」只能自摸。請寫上「自摸」，或刪掉它。
score-ippatsu-houtei = 此規則須剩 { $tiles } 張牌才能立直，一發撐不到河底。請刪掉「一發」或「河底」。
score-first-go-round = 雙立直一發是在第一巡和牌，不會有槓，也到不了最後一張牌。請刪掉其中一項。
score-robbed-tile-seen = 被搶的槓已用掉四張{ $tile }，手牌和指示牌中不可能再有。請刪掉「搶槓」。

## Hands that do not win

score-not-complete =
    { $shanten ->
        [0] 還沒和牌：差一張，打對牌即可聽牌。
       *[other] 還沒和牌：差 { $away } 張（{ $shanten } 向聽）。
    }請檢查手牌，或使用 /efficiency。
score-not-complete-waits = { $tile }不是和了牌。這手牌已聽牌，聽的是{ $waits }。
score-no-yaku-closed = 牌型完整但沒有役，寶牌不算役。這手牌是門清，立直或自摸就有役。
score-no-yaku-open = 牌型完整但沒有役，寶牌不算役。副露的手牌需要斷么九、三元牌或自風場風的刻子、海底或河底等役。
score-no-yaku-switched-off =
    { $yaku ->
        [tanyao] 沒有役：此規則的斷么九必須門清。允許食斷才能和牌。
       *[other] 在此規則下沒有役。採用地方役三連刻才能和牌。
    }
score-below-minimum = 此規則需要 { $minimum } 番起和，這手牌只有 { $han } 番。寶牌、一發、嶺上、搶槓、海底、河底不計入，還需要立直、斷么九等其他役。

## Words that do not fit together

notation-misplaced = 看不出「{ $word }」指的是什麼。請把它寫在所指的詞旁邊，或刪掉它。
notation-not-canonical = 這不是用標準寫法表示的和牌。例如：234m567p2388s (777z) ron 4s
notation-too-loose = 這段文字的讀法太多了。請把副露寫在括號內，最後寫和了牌，例如 234m567p2388s (777z) 榮和4s。
notation-own-discard = 「{ $seat }」是和牌者，「{ $other }」是別家，但兩者是同一個座位。請修改其中一個。
notation-open-without-meld = 「{ $word }」表示有副露，但沒有寫是哪幾張。請寫在括號內，例如 (555z)。
notation-red-count = 赤寶牌寫的是 { $count } 張，但依這些牌和規則應為 { $possible } 張。
notation-needs-sanma = 「{ $word }」需要三人規則。請在 rules 選 tenhou3 或 majsoul3。
notation-nagashi-tiles = 流局滿貫看的是捨牌，與手牌無關。請刪掉牌，或刪掉這個詞。

## Lines with two readings that pay differently

notation-how-many-calls = 「{ $part }」中，哪幾組是副露？
notation-which-tiles = 「{ $part }」指的是哪些牌？
notation-face-down = 「{ $part }」中的 0 是赤五，還是蓋著的牌？
notation-how-much-denied = 這手牌有「{ $part }」嗎？還是它也包含在「沒有」之內？
notation-tsumo-or-not = 「{ $part }」是指自摸嗎？
notation-tile-or-remark = 「{ $part }」是手牌中的一張，還是補充說明？
notation-seat-or-round = 「{ $part }」是自風，還是場風？
notation-which-won = 「{ $part }」是和了牌嗎？
notation-which-seat = 「{ $part }」是別家。和牌者的自風是什麼？
notation-which-kan = { $part } 是明槓還是暗槓？
notation-set-apart = 「{ $part }」和手牌分開了，它是副露嗎？
notation-dora-or-indicator = 「{ $part }」是寶牌本身還是指示牌？一共有幾種寶牌？
notation-count-or-tile = 「{ $part }」是寶牌的張數，還是寶牌本身？
