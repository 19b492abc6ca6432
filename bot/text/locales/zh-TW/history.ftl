history-command = 列出已結束的對局、下載牌譜、檢討自己的打法
history-command-game = 已結束對局的編號
history-own = 你已結束的對局
history-server = 本伺服器已結束的對局
history-none = 還沒有已結束的對局。用 /play new 開一場吧。
history-unknown = 你和本伺服器都沒有編號 { $game } 的已結束對局。牌譜要等對局結束後才會公開。
history-game = 對局 { $game }
history-winner = { $name } 獲勝
history-ended-early = 提前結束
history-log = 附件是這場對局的牌譜：.jsonl 是 MJAI 格式，.json 供天鳳牌譜檢視器使用。
history-choose = 選擇對局
history-newer = 較新
history-older = 較舊
history-show-own = 我的對局
history-show-server = 伺服器的對局

## Stepping through a hand

review-choose = 檢討其中一局
review-earlier = 之前的局…
review-later = 之後的局…
review-not-yours = 只有參加這場對局的人才能檢討。
review-step = 第 { $step }/{ $steps } 步
review-move = 第 { $step } 步
review-first = 開頭
review-back = 上一步
review-next = 下一步
review-last = 結果
review-open = 檢討

## Replay

playback-open = 回放
playback-no-hands = 那場對局在打完任何一局之前就結束了。
playback-deal = 配牌
playback-result = 本局結果
playback-turn = 第 { $turn } 巡
playback-draws = { $name } 摸 { $tile }
playback-waits = { $name } 聽 { $waits }
playback-turn-back = « 上一巡
playback-turn-next = 下一巡 »
playback-hand-back = 上一局
playback-hand-next = 下一局
playback-choose-moment = 跳到立直、鳴牌或和牌
playback-choose-turn = 跳到某一巡
playback-choose-hand = 跳到某一局
playback-post = 貼到頻道
playback-shared = 由 { $name } 分享
playback-posted = 已貼到 { $channel }。
playback-not-yours = 只有參加這場對局的人才能分享。
playback-cannot-post = 無法貼到那個頻道。請在你能發言的頻道開啟 /play history，再從那裡分享。
playback-own-seat = 對局結束前，只顯示你自己的手牌。
playback-players-only = 對局結束前，只有對局者可以回放。

ending-fu = 符數明細
ending-tenpai = { $name } 聽牌，聽 { $waits }
ending-plan-dealt-in = 你預定的 { $tile } 放銃了。
ending-plan-won = 你預定的自摸和牌了。
ending-plan-left = 未執行的預定：{ $turns }
ending-plan-played = 你預定的 { $count } 手已執行。
