ahead-button = 提前出牌
ahead-explained = ⏩ 点**提前出牌**就能先看到下一张摸牌，一次决定接下来几巡。轮到你之前别人都看不到。出现威胁时会自动停下，有人鸣牌后你也可以自己叫停。
ahead-question = ⏩ **提前第 { $turn }/{ $turns } 巡：你会摸到{ $tile }。**
ahead-done = 已预定：{ $move }。
ahead-all-set = **目前先到这里。** 需要你时我会通知。
ahead-planned = ⏩ 已预定：{ $turns }
ahead-mark = 想被询问是否鸣牌的牌
ahead-marked = 鸣牌只询问{ $tiles }。荣和绝不会放过。
ahead-none-marked = 未标记的牌一律不鸣。荣和绝不会放过。
ahead-cannot-mark = 私信已关闭，所以不鸣牌。荣和不会放过。
ahead-asked = 会询问{ $calls }与荣和。
ahead-asked-and-marked = 会询问{ $tiles }、{ $calls }与荣和。
ahead-calls-tenpai = 有役听牌的鸣牌
ahead-calls-progress = 能进向听的鸣牌
ahead-may-call = 可能鸣牌
ahead-no-further = 目前无法再提前出牌，需要你时我会通知。

## Choosing again

ahead-stop = 停止
ahead-keep = 照旧
ahead-kept = 照原定的继续打。
ahead-stopped = ⏸️ 原本预定：{ $turns }
ahead-plays-safe = 在那之前只会自摸或打出安全牌。
ahead-reopened-riichi = ↩️ 有人立直了，请重新选择。
ahead-reopened-kan = ↩️ 有人开杠了，请重新选择。
ahead-reopened-melds = ↩️ 有人已鸣牌两次以上，请重新选择。
ahead-reopened-han = ↩️ 有人的副露已有三番以上，请重新选择。
ahead-reopened-own_stop = ↩️ 你停止了预定，请重新选择。
ahead-reopened-own_call = ↩️ 你鸣牌了，请重新选择。
ahead-reopened-passed_ron = ↩️ 你放过了荣和，请重新选择。
ahead-reopened-choices_changed = ↩️ 那一巡的选项变了，请重新选择。
ahead-reopened-tile_taken = ↩️ 你看过的一张牌被牌堆用完的人拿走了，请重新选择。

## Refusals

ahead-is-off = 这场对局没有开启提前出牌。
ahead-has-no-queue = 这场对局没有预约打牌，请改用“提前出牌”，可以先看到每张摸牌。
ahead-not-a-choice = 摸到那张牌时不能这样打。`/play hand` 会列出你的选项。
ahead-mark-what = 请写出想鸣的牌，例如 `标记 5z 3m`。`取消标记` 可全部清除。
ahead-cannot-stop = 只有在你预定之后有人鸣牌，而且你还没再看新的摸牌时，才能停止。
ahead-nothing-to-stop = 你没有可以停止的预定。
ahead-nothing-to-keep = 目前没有可以照旧的预定。`/play hand` 可查看现状。
ahead-calls-ordered = 你的鸣牌设置优先，可用 `/play orders` 更改。
