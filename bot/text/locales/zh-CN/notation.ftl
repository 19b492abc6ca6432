## Text that cannot be read

notation-too-long = 输入了 { $length } 个字符，上限是 { $most } 个。请只输入手牌。
notation-no-tiles = 没有找到任何牌。请这样输入：123m456p789s1155z 荣和 5z，或只发送 /score 来点选。
notation-not-tiles = 无法把“{ $part }”读成牌。请写成 3m、0p（赤五）或 7z 这样的形式。
notation-misspelt = 看不懂“{ $word }”。是指 { $guess } 吗？
notation-unknown-word = 看不懂“{ $word }”，而它可能影响点数。请换个说法，或把它删掉。
notation-no-suit = “{ $digits }”没有花色。请在后面加上 m、p、s 或 z，或写明是什么的数量，例如 宝牌2。
notation-no-numbers = “{ $part }”中的“{ $suit }”没有数字。请像 123m 这样补上，或把它删掉。
notation-mixed-order = “{ $part }”的花色位置前后不一。请整行统一写在数字后（123m）或数字前（m123）。
notation-suit-or-honor = “{ $part }”中的大写 S 或 P 可能是花色，也可能是字牌。花色请用小写，南写 2z，白写 5z。
notation-no-such-tile = 没有 { $tile } 这张牌。字牌是 1z 到 7z，依次为东南西北白发中。
notation-red-without-five = “{ $part }”中的“{ $mark }”旁边没有五。赤五请写成 0m、0p 或 0s。
notation-red-ambiguous = “{ $part }”中的两张五都可能是赤五。请把赤五写成 0。
notation-unclosed = “{ $part }”的牌后面少了 { $bracket }。
notation-unopened = “{ $part }”少了左括号。副露请写成 (123m)，暗杠请写成 [1111m]。
notation-open-or-closed = “{ $word }”是副露，但方括号代表暗杠。若是鸣牌，请写成 ({ $tiles })。
notation-needs-tiles = “{ $word }”少了牌。请参考：碰555z、(123m)、指示牌:3m。
notation-needs-wind = “{ $word }”后面要接东、南、西、北其中一个，再空一格，例如 { $key }:东。
notation-needs-count = “{ $word }”后面要接 0 以上的整数，再空一格，例如 { $key }:2。
notation-one-winning-tile = “{ $part }”使和了牌不止一张。请像 荣和 4s 这样只写一张，后面空一格。
notation-dora-twice = “{ $part }”是否已包含另外指定的宝牌？张数和牌请择一输入。

## Hands that cannot occur

score-bad-meld =
    { $type ->
        [chi] { $tiles } 不是顺子。吃是同花色相连的三张，碰是相同的三张。
        [pon] { $tiles } 不是刻子。请写出相同的三张，例如 (555z)。
        [closed_kan] { $tiles } 不是暗杠。请写出相同的四张，例如 [1111m]；吃、碰请用圆括号。
       *[other] { $tiles } 不是杠子。请写出相同的四张，例如 (1111m)，每组副露各用一对括号。
    }
score-short-meld = { $tiles } 不足一组。副露请写出每一张，例如 (555z) 或 [1111m]；和了牌请写成 荣和 4s。
score-too-many-melds = 有 { $count } 组副露，但最多只能有四组。请删掉多余的。
score-unmarked-kan = 共 { $count } 张牌：如果 { $tiles } 是杠，暗杠请写 [{ $tiles }]，明杠请写 ({ $tiles })。
score-too-many-tiles = 共 { $count } 张牌，但连同副露与和了牌应为 { $needed } 张。请删掉 { $difference } 张；副露的牌不必在手牌中重复。
score-too-few-tiles = 只有 { $count } 张牌，和牌需要 { $needed } 张。请连同副露补上 { $difference } 张；只省略和了牌则会显示听牌。
score-fifth-copy = 连同副露与指示牌，{ $tile }出现了 { $count } 次，但每种牌只有四张。请检查一下。
score-too-many-red = 赤五太多：{ $tile } 有 { $count } 张，但此规则只有 { $allowed } 张。普通的五请写 { $plain }。
score-count-too-high = “{ $key }”的数量最多是 { $most }。如果指的是牌，请加上花色。
score-too-many-indicators = { $tiles } 超过五张指示牌。开局一张，每次开杠加一张，最多五张。
score-ura-needs-riichi = 只有立直才有里宝牌。请加上“立直”，或删掉里宝牌。
score-conditions-clash = “{ $first }”和“{ $second }”不能同时成立。请删掉其中一个。
score-needs-closed = “{ $condition }”必须门清，但这手牌有副露。请删掉它；暗杠请写成 [1111m]。
score-needs-riichi = “{ $condition }”必须先立直。请加上“立直”，或删掉它。
score-needs-no-melds = “{ $condition }”必须在任何鸣牌或开杠之前和牌。请删掉它或副露。
score-needs-dealer = “{ $condition }”限庄家。请加上“庄家”，或删掉它。
score-needs-non-dealer = “{ $condition }”限闲家。请更改自风，或删掉它。
score-needs-kan = “{ $condition }”需要有杠。请写成 [1111m] 或 (1111m)，或删掉它。
score-needs-ron = “{ $condition }”只能荣和。请改成“荣和”，或删掉它。
score-needs-tsumo = “{ $condition }”只能自摸。请写上“自摸”，或删掉它。
score-ippatsu-houtei = 此规则须剩 { $tiles } 张牌才能立直，一发撑不到河底。请删掉“一发”或“河底”。
score-first-go-round = 两立直一发是在第一巡和牌，不会有杠，也到不了最后一张牌。请删掉其中一项。
score-robbed-tile-seen = 被抢的杠已用掉四张{ $tile }，手牌和指示牌中不可能再有。请删掉“抢杠”。

## Hands that do not win

score-not-complete =
    { $shanten ->
        [0] 还没和牌：差一张，打对牌即可听牌。
       *[other] 还没和牌：差 { $away } 张（{ $shanten } 向听）。
    }请检查手牌，或使用 /efficiency。
score-not-complete-waits = { $tile }不是和了牌。这手牌已听牌，听的是{ $waits }。
score-no-yaku-closed = 牌型完整但没有役，宝牌不算役。这手牌是门清，立直或自摸就有役。
score-no-yaku-open = 牌型完整但没有役，宝牌不算役。副露的手牌需要断幺九、三元牌或自风场风的刻子、海底或河底等役。
score-no-yaku-switched-off =
    { $yaku ->
        [tanyao] 没有役：此规则的断幺九必须门清。允许食断才能和牌。
       *[other] 在此规则下没有役。采用地方役三连刻才能和牌。
    }
score-below-minimum = 此规则需要 { $minimum } 番起和，这手牌只有 { $han } 番。宝牌、一发、岭上、抢杠、海底、河底不计入，还需要立直、断幺九等其他役。

## Words that do not fit together

notation-misplaced = 看不出“{ $word }”指的是什么。请把它写在所指的词旁边，或删掉它。
notation-not-canonical = 这不是用标准写法表示的和牌。例如：234m567p2388s (777z) ron 4s
notation-too-loose = 这段文字的读法太多了。请把副露写在括号内，最后写和了牌，例如 234m567p2388s (777z) 荣和4s。
notation-own-discard = “{ $seat }”是和牌者，“{ $other }”是别家，但两者是同一个座位。请修改其中一个。
notation-open-without-meld = “{ $word }”表示有副露，但没有写是哪几张。请写在括号内，例如 (555z)。
notation-red-count = 赤宝牌写的是 { $count } 张，但按这些牌和规则应为 { $possible } 张。
notation-needs-sanma = “{ $word }”需要三人规则。请在 rules 选 tenhou3 或 majsoul3。
notation-nagashi-tiles = 流局满贯看的是舍牌，与手牌无关。请删掉牌，或删掉这个词。

## Lines with two readings that pay differently

notation-how-many-calls = “{ $part }”中，哪几组是副露？
notation-which-tiles = “{ $part }”指的是哪些牌？
notation-face-down = “{ $part }”中的 0 是赤五，还是扣着的牌？
notation-how-much-denied = 这手牌有“{ $part }”吗？还是它也包含在“没有”之内？
notation-tsumo-or-not = “{ $part }”是指自摸吗？
notation-tile-or-remark = “{ $part }”是手牌中的一张，还是补充说明？
notation-seat-or-round = “{ $part }”是自风，还是场风？
notation-which-won = “{ $part }”是和了牌吗？
notation-which-seat = “{ $part }”是别家。和牌者的自风是什么？
notation-which-kan = { $part } 是明杠还是暗杠？
notation-set-apart = “{ $part }”和手牌分开了，它是副露吗？
notation-dora-or-indicator = “{ $part }”是宝牌本身还是指示牌？一共有几种宝牌？
notation-count-or-tile = “{ $part }”是宝牌的张数，还是宝牌本身？
