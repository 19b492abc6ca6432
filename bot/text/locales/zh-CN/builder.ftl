## What each screen asks

builder-start = **点选和牌前的 13 张牌。** 副露请先按吃、碰或杠。
builder-tiles = **已选 { $count }／13 张。** 和了牌最后再选。
builder-waits =
    { $tsumo ->
        [true] **自摸的是哪一张？**
       *[false] **荣和的是哪一张？**
    }
builder-not-tenpai = **这 13 张还没听牌。** 和牌需要四组面子加一对雀头。请拿掉选错的牌。
builder-none-left = **这 13 张听的牌都已现身。** 请拿掉选错的牌。
builder-ask-chi = **吃的是哪一组？**
builder-ask-pon = **碰的是哪张牌？**
builder-ask-open_kan = **明杠的是哪张牌？** 四张都是自己摸的，请按暗杠。
builder-ask-closed_kan = **暗杠的是哪张牌？**
builder-ask-dora = **点选宝牌指示牌：** 牌山上翻开的那一张。也可以只计张数。
builder-ask-ura = **点选里宝牌指示牌：** 宝牌指示牌下面的那一张。也可以只计张数。
builder-details = **修改后请按“计算”。**
builder-full = 这手牌已经放不下了。

## Controls

builder-page =
    { $second ->
        [true] 索字 ▸
       *[false] ◂ 万筒
    }
builder-chi = 吃
builder-pon = 碰
builder-kan = 杠
builder-open_kan = 明杠
builder-closed_kan = 暗杠
builder-kita = 拔北 { $count }
builder-undo = 撤销
builder-back = 返回
builder-values = 各听牌的点数
builder-take-back = 拿掉一张牌或一组副露
builder-mark-call = 把一组牌标为副露或杠
builder-one-more = 计为 { $count } 张
builder-clear = 没有
builder-edit-tiles = 手牌
builder-done = 计算
builder-conditions = 立直、一发、海底……
builder-add = 加上{ $name }
builder-remove = 取消{ $name }
builder-reds = 赤宝牌
builder-honba = { $count } 本场
builder-sticks = 立直棒 { $count } 根

## The card for a line that is not certain

builder-card = **没错的话，请按“计算”**
builder-more = 本场、里宝…
builder-winds = 自风、场风
builder-calls = 副露、杠
builder-not-called = { $tiles }不是副露
builder-score-as = 改算：{ $reading }
builder-other-readings = 用其他读法计算
builder-pao = 包牌
