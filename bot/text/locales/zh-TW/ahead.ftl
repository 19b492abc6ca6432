ahead-button = 提前出牌
ahead-explained = ⏩ 按**提前出牌**就能先看到下一張摸牌，一次決定接下來幾巡。輪到你之前別人都看不到，若有人立直、槓或第三次鳴牌，你可以重選。
ahead-question = ⏩ **提前第 { $turn }/{ $turns } 巡：你會摸到{ $tile }。** 到時要怎麼打？
ahead-done = 已預定：{ $move }。
ahead-all-set = **目前先到這裡。** 需要你時我會通知。
ahead-planned = ⏩ 已預定，尚未打出：{ $turns }
ahead-mark = 想被詢問是否鳴牌的牌
ahead-marked = 提前出牌期間，只會詢問是否鳴{ $tiles }。榮和絕不會放過。
ahead-none-marked = 提前出牌期間，未標記的牌一律不鳴。榮和絕不會放過。
ahead-no-further = 目前無法再提前出牌，需要你時我會通知。

## Choosing again

ahead-reopened-riichi = ↩️ 有人立直了，提前的幾巡請重新選擇。
ahead-reopened-kan = ↩️ 有人開槓了，提前的幾巡請重新選擇。
ahead-reopened-third_meld = ↩️ 有人第三次鳴牌了，提前的幾巡請重新選擇。
ahead-reopened-own_call = ↩️ 你鳴牌了，提前的幾巡請重新選擇。
ahead-reopened-passed_ron = ↩️ 你放過了榮和，提前的幾巡請重新選擇。
ahead-reopened-choices_changed = ↩️ 那一巡的選項變了，提前的幾巡請重新選擇。
ahead-reopened-tile_taken = ↩️ 你看過的一張牌被牌堆用完的人拿走了，提前的幾巡請重新選擇。

## Refusals

ahead-is-off = 這場對局沒有開啟提前出牌。
ahead-has-no-queue = 這場對局沒有預約打牌，請改用「提前出牌」，可以先看到每張摸牌。
ahead-not-a-choice = 摸到那張牌時不能這樣打。`/play hand` 會列出你的選項。
ahead-mark-what = 請寫出想鳴的牌，例如 `標記 5z 3m`。`取消標記` 可全部清除。
