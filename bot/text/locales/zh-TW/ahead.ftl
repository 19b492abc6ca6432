ahead-button = 提前出牌
ahead-explained = ⏩ 按**提前出牌**就能先看到下一張摸牌，一次決定接下來幾巡。輪到你之前別人都看不到。出現威脅時會自動停下，有人鳴牌後你也可以自己喊停。
ahead-question = ⏩ **提前第 { $turn }/{ $turns } 巡：你會摸到{ $tile }。**
ahead-done = 已預定：{ $move }。
ahead-all-set = **目前先到這裡。** 需要你時我會通知。
ahead-planned = ⏩ 已預定：{ $turns }
ahead-mark = 想被詢問是否鳴牌的牌
ahead-marked = 鳴牌只詢問{ $tiles }。榮和絕不會放過。
ahead-none-marked = 未標記的牌一律不鳴。榮和絕不會放過。
ahead-cannot-mark = 私訊已關閉，所以不鳴牌。榮和不會放過。
ahead-asked = 會詢問{ $calls }與榮和。
ahead-asked-and-marked = 會詢問{ $tiles }、{ $calls }與榮和。
ahead-calls-tenpai = 有役聽牌的鳴牌
ahead-calls-progress = 能進向聽的鳴牌
ahead-may-call = 可能鳴牌
ahead-no-further = 目前無法再提前出牌，需要你時我會通知。

## Choosing again

ahead-stop = 停止
ahead-keep = 照舊
ahead-kept = 照原定的繼續打。
ahead-stopped = ⏸️ 原本預定：{ $turns }
ahead-plays-safe = 在那之前只會自摸或打出安全牌。
ahead-reopened-riichi = ↩️ 有人立直了，請重新選擇。
ahead-reopened-kan = ↩️ 有人開槓了，請重新選擇。
ahead-reopened-melds = ↩️ 有人已鳴牌兩次以上，請重新選擇。
ahead-reopened-han = ↩️ 有人的副露已有三翻以上，請重新選擇。
ahead-reopened-own_stop = ↩️ 你停止了預定，請重新選擇。
ahead-reopened-own_call = ↩️ 你鳴牌了，請重新選擇。
ahead-reopened-passed_ron = ↩️ 你放過了榮和，請重新選擇。
ahead-reopened-choices_changed = ↩️ 那一巡的選項變了，請重新選擇。
ahead-reopened-tile_taken = ↩️ 你看過的一張牌被牌堆用完的人拿走了，請重新選擇。

## Refusals

ahead-is-off = 這場對局沒有開啟提前出牌。
ahead-has-no-queue = 這場對局沒有預約打牌，請改用「提前出牌」，可以先看到每張摸牌。
ahead-not-a-choice = 摸到那張牌時不能這樣打。`/play hand` 會列出你的選項。
ahead-mark-what = 請寫出想鳴的牌，例如 `標記 5z 3m`。`取消標記` 可全部清除。
ahead-cannot-stop = 只有在你預定之後有人鳴牌，而且你還沒再看新的摸牌時，才能停止。
ahead-nothing-to-stop = 你沒有可以停止的預定。
ahead-nothing-to-keep = 目前沒有可以照舊的預定。`/play hand` 可查看現況。
ahead-calls-ordered = 你的鳴牌設定優先，可用 `/play orders` 更改。
