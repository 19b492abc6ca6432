ahead-button = 提前出牌
ahead-explained = ⏩ 点**提前出牌**就能先看到下一张摸牌，一次决定接下来几巡。轮到你之前别人都看不到，若有人立直、杠或第三次鸣牌，你可以重选。
ahead-question = ⏩ **提前第 { $turn }/{ $turns } 巡：你会摸到{ $tile }。** 到时要怎么打？
ahead-done = 已预定：{ $move }。
ahead-all-set = **目前先到这里。** 需要你时我会通知。
ahead-planned = ⏩ 已预定，尚未打出：{ $turns }
ahead-mark = 想被询问是否鸣牌的牌
ahead-marked = 提前出牌期间，只会询问是否鸣{ $tiles }。荣和绝不会放过。
ahead-none-marked = 提前出牌期间，未标记的牌一律不鸣。荣和绝不会放过。
ahead-no-further = 目前无法再提前出牌，需要你时我会通知。

## Choosing again

ahead-reopened-riichi = ↩️ 有人立直了，提前的几巡请重新选择。
ahead-reopened-kan = ↩️ 有人开杠了，提前的几巡请重新选择。
ahead-reopened-third_meld = ↩️ 有人第三次鸣牌了，提前的几巡请重新选择。
ahead-reopened-own_call = ↩️ 你鸣牌了，提前的几巡请重新选择。
ahead-reopened-passed_ron = ↩️ 你放过了荣和，提前的几巡请重新选择。
ahead-reopened-choices_changed = ↩️ 那一巡的选项变了，提前的几巡请重新选择。
ahead-reopened-tile_taken = ↩️ 你看过的一张牌被牌堆用完的人拿走了，提前的几巡请重新选择。

## Refusals

ahead-is-off = 这场对局没有开启提前出牌。
ahead-has-no-queue = 这场对局没有预约打牌，请改用“提前出牌”，可以先看到每张摸牌。
ahead-not-a-choice = 摸到那张牌时不能这样打。`/play hand` 会列出你的选项。
ahead-mark-what = 请写出想鸣的牌，例如 `标记 5z 3m`。`取消标记` 可全部清除。
