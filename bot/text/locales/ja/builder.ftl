## What each screen asks

builder-start = **和了る前の13枚をタップしてください。** 鳴いた面子は、先にチー・ポン・カンを押します。
builder-tiles = **{ $count }／13枚。** 和了牌は最後に選びます。
builder-waits =
    { $tsumo ->
        [true] **ツモった牌はどれですか？**
       *[false] **ロンした牌はどれですか？**
    }
builder-not-tenpai = **この13枚は聴牌していません。** 和了形は4面子と1雀頭です。違う牌を戻してください。
builder-none-left = **この13枚の待ち牌はすべて見えています。** 違う牌を戻してください。
builder-ask-chi = **チーした順子はどれですか？**
builder-ask-pon = **ポンした牌はどれですか？**
builder-ask-open_kan = **明槓した牌はどれですか？** 4枚とも自分で引いたなら「暗槓」を押します。
builder-ask-closed_kan = **暗槓した牌はどれですか？**
builder-ask-dora = **ドラ表示牌をタップしてください。** 山で表向きになっていた牌です。枚数だけでも指定できます。
builder-ask-ura = **裏ドラ表示牌をタップしてください。** ドラ表示牌の下の牌です。枚数だけでも指定できます。
builder-details = **変更したら「計算」を押してください。**
builder-full = この手にはもう牌を加えられません。

## Controls

builder-page =
    { $second ->
        [true] 索字 ▸
       *[false] ◂ 萬筒
    }
builder-chi = チー
builder-pon = ポン
builder-kan = カン
builder-open_kan = 明槓
builder-closed_kan = 暗槓
builder-kita = 北抜き { $count }
builder-undo = 戻す
builder-back = 戻る
builder-values = 待ちごとの点数
builder-take-back = 牌や副露を戻す
builder-mark-call = 面子を副露や槓にする
builder-one-more = { $count }枚にする
builder-clear = なし
builder-edit-tiles = 手牌
builder-done = 計算
builder-conditions = 立直・一発・海底など
builder-add = { $name }を付ける
builder-remove = { $name }を外す
builder-reds = 赤ドラ
builder-honba = { $count }本場
builder-sticks = 供託{ $count }本

## The card for a line that is not certain

builder-card = **合っていれば「計算」をタップ**
builder-more = 本場・裏など
builder-winds = 自風・場風
builder-calls = 鳴き・槓
builder-not-called = { $tiles }は鳴いていない
builder-score-as = { $reading }で計算
builder-other-readings = 別の読み方で計算
builder-pao = 責任払い
