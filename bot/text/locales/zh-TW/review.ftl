## One decision

review-best = 最佳選擇
review-close = 與最佳相差無幾
review-cost = { $slip }（約損失 { $points } 點）
review-yours = { $move } ← 你
review-call-then = { $move }，打 { $tile }
review-legend = 選擇 · 估計期望值 · 放銃率
review-played = 你的選擇：{ $move }
review-not-chosen = 系統代為操作，不計入評價：{ $move }
review-planned = 提前出牌，依當時的牌桌評價。
review-next-mistake = 下個失誤
review-summary = 總結

## Kinds of mistake

review-slip-missed_win = 放過和牌
review-slip-missed_riichi = 該立直而未立直
review-slip-missed_call = 該鳴牌而未鳴
review-slip-missed_kan = 該槓而未槓
review-slip-missed_kita = 該拔北而未拔
review-slip-missed_redeal = 該九種九牌流局
review-slip-rash_riichi = 不該立直
review-slip-rash_call = 不該鳴牌
review-slip-rash_kan = 不該開槓
review-slip-wrong_call = 鳴牌方式不佳
review-slip-risky = 過於冒險
review-slip-timid = 過早棄和
review-slip-step_back = 向聽倒退
review-slip-narrow = 進張變少
review-slip-weak = 打點或牌形變差
review-why-risky = { $yours } 的放銃率約 { $high }%，{ $best } 是 { $low }%。
review-why-back =
    { $shanten ->
        [0] 打 { $best } 就聽牌，打 { $yours } 是 { $further } 向聽。
       *[other] 打 { $best } 是 { $shanten } 向聽，打 { $yours } 是 { $further } 向聽。
    }
review-why-narrow =
    { $shanten ->
        [0] 打 { $best } 聽 { $many } 張，打 { $yours } 只聽 { $few } 張。
       *[other] 打 { $best } 有 { $many } 張進張，打 { $yours } 只有 { $few } 張。
    }
review-why-weak = 打 { $best } 並不更快，但綜合打點、牌形與安全更好。
review-why-cheap = 打 { $best } 預計打點約 { $high }，打 { $yours } 只有 { $low }。
review-why-best = 「{ $move }」的理由：

## A whole game

review-accuracy = 準確率 { $percent }%
review-grades = 最佳 { $best } · 接近 { $close }
review-mistakes = 失誤 { $count }
review-nothing = 沒有可以評價的選擇。
review-change = { $moment }：{ $played } → { $best }
review-chart = 各局失誤損失的點數
review-hand-lost = { $hand }：{ $points }
review-luck = 運氣
review-deals =
    { $fortune ->
        [good] 配牌不錯
        [bad] 配牌不佳
       *[usual] 配牌一般
    }：平均 { $got } 向聽（通常 { $usual }）
review-draws =
    { $fortune ->
        [good] 摸牌不錯
        [bad] 摸牌不佳
       *[usual] 摸牌一般
    }：進張 { $got } 次（預期 { $usual }）

## In the terminal

cli-review = 檢討 MJAI 牌譜中某個座位的打法。LOG 為 - 時讀取標準輸入。
review-help-seat = 要檢討的座位，與牌譜一樣從 0 算起。
review-help-json = 每個選擇輸出一行 JSON。
review-no-such-seat = 這場對局沒有座位 { $seat }，座位是 0 到 { $last }。
review-seat-hidden = 牌譜沒有顯示座位 { $seat } 的手牌。請用 --seat 指定看得到手牌的座位。
