## What each screen asks

builder-start = **點選和牌前的 13 張牌。** 副露請先按吃、碰或槓。
builder-tiles = **已選 { $count }／13 張。** 和了牌最後再選。
builder-waits =
    { $tsumo ->
        [true] **自摸的是哪一張？**
       *[false] **榮和的是哪一張？**
    }
builder-not-tenpai = **這 13 張還沒聽牌。** 和牌需要四組面子加一對雀頭。請拿掉選錯的牌。
builder-none-left = **這 13 張聽的牌都已現身。** 請拿掉選錯的牌。
builder-ask-chi = **吃的是哪一組？**
builder-ask-pon = **碰的是哪張牌？**
builder-ask-open_kan = **明槓的是哪張牌？** 四張都是自己摸的，請按暗槓。
builder-ask-closed_kan = **暗槓的是哪張牌？**
builder-ask-dora = **點選寶牌指示牌：** 牌山上翻開的那一張。也可以只計張數。
builder-ask-ura = **點選裏寶牌指示牌：** 寶牌指示牌下面的那一張。也可以只計張數。
builder-details = **修改後請按「計算」。**
builder-full = 這手牌已經放不下了。

## Controls

builder-page =
    { $second ->
        [true] 索字 ▸
       *[false] ◂ 萬筒
    }
builder-chi = 吃
builder-pon = 碰
builder-kan = 槓
builder-open_kan = 明槓
builder-closed_kan = 暗槓
builder-kita = 拔北 { $count }
builder-undo = 復原
builder-back = 返回
builder-values = 各聽牌的點數
builder-take-back = 拿掉一張牌或一組副露
builder-mark-call = 把一組牌標為副露或槓
builder-one-more = 計為 { $count } 張
builder-clear = 沒有
builder-edit-tiles = 手牌
builder-done = 計算
builder-conditions = 立直、一發、海底……
builder-add = 加上{ $name }
builder-remove = 取消{ $name }
builder-reds = 赤寶牌
builder-honba = { $count } 本場
builder-sticks = 立直棒 { $count } 根

## The card for a line that is not certain

builder-card = **沒錯的話，請按「計算」**
builder-more = 本場、裏寶…
builder-winds = 自風、場風
builder-calls = 副露、槓
builder-not-called = { $tiles }不是副露
builder-score-as = 改算：{ $reading }
builder-other-readings = 用其他讀法計算
builder-pao = 包牌
