## Puzzles

puzzle-seat = { $wind }家
puzzle-ask-move = 最好的一手是什麼？
puzzle-ask-discard = 你會切哪張？
puzzle-ask-defence = { $name }立直了。哪張牌最安全？
puzzle-other-moves = 立直或其他操作
puzzle-safest = 答對了：沒有明顯更安全的牌
puzzle-not-safest = 更安全的牌：{ $tiles }
puzzle-no-shelter = { $tile }不是現物，筋和壁也無法完全排除兩面聽。
puzzle-live-honor = { $tile }是生張，可能放銃給雙碰或單騎。
puzzle-legend-risk = 選擇 · 對所有人的放銃率
puzzle-all = 所有選擇
puzzle-played = 實戰：{ $move }
puzzle-returns = 這道題下一輪還會再出。
puzzle-no-mistakes = 目前沒有待複習的失誤。對局結束後稍等片刻就會加入。可以用 `/play new` 打一局，或試試 `/quiz` 的其他題型。
puzzle-solo-only = 這類題目只能單人作答，請去掉 `mode` 和 `skill`。
puzzle-none-found = 在這套規則下沒有找到答案明確的局面。請再試一次，或換一套 `rules`。

## Ask the channel

poll-ask = 問問大家
poll-heading = { $name } 想問大家
poll-how = 投票（限一次）後可以看到票數和電腦的意見。
poll-seen = 其他已見的牌：{ $tiles }
poll-votes = 共 { $count } 票
poll-opinion = 電腦的意見
poll-legend = 選擇 · 期望得點
poll-refresh = 更新票數
poll-vote-first = 請先投票，才能看到票數。
poll-gone = 這個投票已不存在。
poll-read-only = 你不能在這個頻道發言，請到可以發言的頻道再問。
poll-secret = 這像是進行中的對局、未結束的測驗或今日牌局裡的手牌，請等結束後再問。
