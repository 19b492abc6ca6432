## Text that cannot be read

notation-too-long = { $length }文字あります。上限は{ $most }文字です。手牌だけを入力してください。
notation-no-tiles = 牌が見つかりません。123m456p789s1155z ロン 5z のように入力するか、/score だけを送ってタップで選んでください。
notation-not-tiles = 「{ $part }」を牌として読めません。3m、0p（赤5）、7z のように書いてください。
notation-misspelt = 「{ $word }」が読めません。{ $guess } のことですか？
notation-unknown-word = 「{ $word }」が分かりません。点数に関わるかもしれないので、言い換えるか省いてください。
notation-no-suit = 「{ $digits }」の種類が分かりません。後ろに m・p・s・z を付けるか、ドラ2 のように何の数かを書いてください。
notation-no-numbers = 「{ $part }」の「{ $suit }」に数字がありません。123m のように数字を付けるか、削除してください。
notation-mixed-order = 「{ $part }」で種類を書く位置が変わっています。数字の後（123m）か前（m123）に統一してください。
notation-suit-or-honor = 「{ $part }」の大文字の S や P は、数牌の種類とも字牌とも読めます。種類は小文字で、南は 2z、白は 5z と書いてください。
notation-no-such-tile = { $tile } という牌はありません。字牌は 1z〜7z で、順に東南西北白發中です。
notation-red-without-five = 「{ $part }」の「{ $mark }」の隣に5がありません。赤5は 0m・0p・0s と書いてください。
notation-red-ambiguous = 「{ $part }」ではどちらの5が赤か分かりません。赤5は 0 と書いてください。
notation-unclosed = 「{ $part }」の牌の直後に { $bracket } が必要です。
notation-unopened = 「{ $part }」に開き括弧がありません。副露は (123m)、暗槓は [1111m] と書いてください。
notation-open-or-closed = 「{ $word }」は副露ですが、角括弧は暗槓を表します。鳴いた面子なら ({ $tiles }) と書いてください。
notation-needs-tiles = 「{ $word }」に牌がありません。ポン555z、(123m)、表示牌:3m のように書いてください。
notation-needs-wind = 「{ $word }」には東・南・西・北のどれか1つを続け、空白で区切ってください（例：{ $key }:東）。
notation-needs-count = 「{ $word }」には0以上の整数を続け、空白で区切ってください（例：{ $key }:2）。
notation-one-winning-tile = 「{ $part }」では和了牌が2枚以上になります。ロン 4s のように1枚だけ書き、空白で区切ってください。
notation-dora-twice = 「{ $part }」に、牌で指定したドラは含まれますか？枚数か牌のどちらか一方にしてください。

## Hands that cannot occur

score-bad-meld =
    { $type ->
        [chi] { $tiles } は順子ではありません。チーは同じ色の連続した3枚、ポンは同じ牌3枚です。
        [pon] { $tiles } は刻子ではありません。(555z) のように同じ牌を3枚書いてください。
        [closed_kan] { $tiles } は暗槓ではありません。[1111m] のように同じ牌を4枚書いてください。チーとポンは丸括弧です。
       *[other] { $tiles } は槓子ではありません。(1111m) のように同じ牌を4枚書き、面子ごとに括弧を分けてください。
    }
score-short-meld = { $tiles } では面子になりません。副露は (555z)、暗槓は [1111m] と全部の牌を書き、和了牌は ロン 4s と書いてください。
score-too-many-melds = 副露が{ $count }組あります。4組までに減らしてください。
score-unmarked-kan = 牌が{ $count }枚あります。{ $tiles } が槓なら、暗槓は [{ $tiles }]、明槓は ({ $tiles }) と書いてください。
score-too-many-tiles = 牌が{ $count }枚あります。副露と和了牌を含めて{ $needed }枚になるよう、{ $difference }枚減らしてください。鳴いた牌は副露の中にだけ書きます。
score-too-few-tiles = 和了には{ $needed }枚必要ですが、{ $count }枚しかありません。副露も含めて{ $difference }枚足してください。和了牌だけを省くと待ちを表示します。
score-fifth-copy = 副露と表示牌を含めて{ $tile }が{ $count }枚あります。同じ牌は4枚までなので、確認してください。
score-too-many-red = 赤5が多すぎます。{ $tile } が{ $count }枚ありますが、このルールでは{ $allowed }枚です。通常の5は { $plain } と書いてください。
score-count-too-high = 「{ $key }」の数は{ $most }までです。牌のつもりなら種類を付けてください。
score-too-many-indicators = { $tiles } では表示牌が5枚を超えます。最初の1枚と槓ごとの1枚で、最大5枚です。
score-ura-needs-riichi = 裏ドラは立直したときだけです。「リーチ」を加えるか、裏ドラを外してください。
score-conditions-clash = 「{ $first }」と「{ $second }」は両立しません。どちらかを外してください。
score-needs-closed = 「{ $condition }」は門前限定ですが、副露があります。外すか、暗槓なら [1111m] と書いてください。
score-needs-riichi = 「{ $condition }」には立直が必要です。「リーチ」を加えるか、外してください。
score-needs-no-melds = 「{ $condition }」は鳴きや槓の前の和了に限ります。どちらかを外してください。
score-needs-dealer = 「{ $condition }」は親に限ります。「親」を加えるか、外してください。
score-needs-non-dealer = 「{ $condition }」は子に限ります。自風を変えるか、外してください。
score-needs-kan = 「{ $condition }」には槓が必要です。[1111m] か (1111m) と書くか、外してください。
score-needs-ron = 「{ $condition }」はロン和了に限ります。「ロン」にするか、外してください。
score-needs-tsumo = 「{ $condition }」はツモ和了に限ります。「ツモ」と書くか、外してください。
score-ippatsu-houtei = このルールでは立直に残り{ $tiles }枚が必要なため、一発は河底まで続きません。「一発」か「河底」を外してください。
score-first-go-round = ダブル立直の一発は最初の1巡での和了なので、槓や海底・河底とは両立しません。どれかを外してください。
score-robbed-tile-seen = 槍槓では{ $tile }が4枚とも使われるため、手牌や表示牌には存在しません。「槍槓」を外してください。

## Hands that do not win

score-not-complete =
    { $shanten ->
        [0] 和了形ではありません。あと1枚で、打牌次第で聴牌です。
       *[other] 和了形ではありません。あと{ $away }枚（{ $shanten }向聴）です。
    }牌を確認するか、/efficiency を使ってください。
score-not-complete-waits = { $tile }では和了形になりません。この手は聴牌で、待ちは{ $waits }です。
score-no-yaku-closed = 和了形ですが役がありません（ドラは役ではありません）。門前なので、立直かツモなら役が付きます。
score-no-yaku-open = 和了形ですが役がありません（ドラは役ではありません）。鳴いた手には、断么九、三元牌や自風・場風の刻子、海底・河底などの役が必要です。
score-no-yaku-switched-off =
    { $yaku ->
        [tanyao] 役がありません。このルールは喰いタンなしです。喰いタンありなら和了できます。
       *[other] このルールでは役がありません。ローカル役の三連刻があれば和了できます。
    }
score-below-minimum = このルールは{ $minimum }翻縛りですが、この手は{ $han }翻です。ドラ・一発・嶺上・槍槓・海底・河底は数えないので、立直や断么九など別の役が必要です。

## Words that do not fit together

notation-misplaced = 「{ $word }」が何にかかるのか分かりません。その語の隣に書くか、省いてください。
notation-not-canonical = 正規の表記による和了形ではありません。例：234m567p2388s (777z) ron 4s
notation-too-loose = 読み方が多すぎます。234m567p2388s (777z) ロン4s のように、副露は括弧に入れ、最後に和了牌を書いてください。
notation-own-discard = 「{ $seat }」は和了者、「{ $other }」は他家ですが、同じ席です。どちらかを直してください。
notation-open-without-meld = 「{ $word }」とありますが、どの牌を鳴いたのか分かりません。(555z) のように括弧に入れてください。
notation-red-count = 赤は{ $count }枚とありますが、この牌とルールでは{ $possible }枚になります。
notation-needs-sanma = 「{ $word }」には三人用のルールが必要です。rules で tenhou3 か majsoul3 を選んでください。
notation-nagashi-tiles = 流し満貫は捨て牌で決まり、手牌は関係ありません。牌か「流し満貫」のどちらかを省いてください。

## Lines with two readings that pay differently

notation-how-many-calls = 「{ $part }」で鳴いたのはどの面子ですか？
notation-which-tiles = 「{ $part }」はどの牌のことですか？
notation-face-down = 「{ $part }」の 0 は赤5ですか、伏せた牌ですか？
notation-how-much-denied = 「{ $part }」はありですか？それとも「なし」に含まれますか？
notation-tsumo-or-not = 「{ $part }」はツモ和了という意味ですか？
notation-tile-or-remark = 「{ $part }」は手牌の1枚ですか、補足ですか？
notation-seat-or-round = 「{ $part }」は自風ですか、場風ですか？
notation-which-won = 「{ $part }」が和了牌ですか？
notation-which-seat = 「{ $part }」は他家ですね。和了者の自風はどれですか？
notation-which-kan = { $part } のカンは明槓ですか、暗槓ですか？
notation-set-apart = 「{ $part }」が手牌から離れています。鳴いた面子ですか？
notation-dora-or-indicator = 「{ $part }」はドラそのものですか、表示牌ですか？ドラは何種類ありますか？
notation-count-or-tile = 「{ $part }」はドラの枚数ですか、ドラの牌ですか？
