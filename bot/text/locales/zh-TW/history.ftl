history-command = 列出已結束的對局、下載牌譜、檢討自己的打法
history-command-game = 已結束對局的編號
history-own = 你已結束的對局
history-server = 本伺服器已結束的對局
history-none = 還沒有已結束的對局。用 /play new 開一場吧。
history-unknown = 你和本伺服器都沒有編號 { $game } 的已結束對局。牌譜要等對局結束後才會公開。
history-game = 對局 { $game }
history-winner = { $name } 獲勝
history-ended-early = 提前結束
history-log = 附件是這場對局的 MJAI 牌譜。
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
review-lapses = 值得再看一次
review-lapse = { $move }：{ $played } → { $better }
review-no-lapses = 電腦在這一局沒有發現明顯的失誤。
review-first = 開頭
review-back = 上一步
review-next = 下一步
review-last = 結果
review-drew = 你摸到 { $tile }。
