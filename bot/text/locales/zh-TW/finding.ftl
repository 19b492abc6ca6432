## Queues

play-command-find = 在本伺服器或所有伺服器尋找對手
play-command-find-pace = { play-command-new-pace }
play-command-find-length = { play-command-new-length }
play-command-find-players = 填 3 為三人麻將（預設：4）
play-command-find-anywhere = 以私訊和任何伺服器的人對局，對方會看到你的全域顯示名稱
find-title = 配對中 · { $length } · { $players } 人
find-in-server = 和本伺服器的成員對局，採用本伺服器的規則
find-anywhere = 和任何伺服器的人對局，採用{ $preset }規則
find-strangers =
    其他人會看到你的全域顯示名稱 **{ $name }**，但不會看到暱稱、提及或你所在的伺服器。
    對局以私訊進行。玩家之間無法傳遞文字，也不計入任何伺服器的排行榜。
find-agree = 開始排隊
find-joined = 你已開始排隊。
find-waiting = 包括你在內，有 { $count } 人在等待。
find-deserter = 你最近多次中途退出，暫時只會和同樣情況的人配對。
find-note = 開始時我會私訊你。任何等待中的人都可以提前開始，空位由電腦補上。排隊到期：{ $when }
find-start = 用電腦補滿並開始
find-terms = { $length } · { $players } 人
find-wider = 在所有伺服器中尋找
find-no-server = 私訊不屬於任何伺服器。若只想和某個伺服器的成員對局，請在那裡使用 `/play find`。
find-found = 已湊成一桌，手牌會以私訊傳送。
find-asked = 即時對局已湊成一桌。你現在能打嗎？截止：{ $when }
find-confirm = 準備好了
find-ready = 你已準備好。若其他人到截止時（{ $when }）仍未確認，你會回到原來的排隊位置。
find-left = 你已退出排隊。
find-lapsed = 人數不足，你的排隊已到期。
find-missed = 你沒有及時確認即時對局，已退出排隊。
find-refused = 無法開始對局，你已退出排隊。可能是你或伺服器的對局數已達上限，或規則已變更。
find-again = 重新排隊
find-again-in-server = 要重新排隊，請在伺服器使用 `/play find`。
find-not-waiting = 你已不在那個隊伍中。`/play list` 可查看對局，`/play find` 可重新排隊。
find-call-over = 那一桌沒有湊齊。你的排隊位置仍然保留。

## Avoiding a player

avoid-button = 避開玩家
avoid-choose = 不再和這些人配對…
avoid-ask = { $count ->
        [0] 請選擇不想再配對到的人。對方不會收到通知。
       *[other] 你不會再和所選的人配對。對方不會收到通知。取消勾選即可恢復。
    }
avoid-nobody = 那場對局中沒有其他可能和你配對的人。

## Games with no channel

play-command-join = 用代碼加入朋友的牌桌，以私訊對局
play-command-join-code = 朋友在私訊中用 /play new 取得的代碼
dm-one-moment = 正在為你登記…
dm-needed = 我無法私訊你，而這需要私訊。請在我們共同伺服器的隱私設定中允許私訊，然後再試一次。
dm-held-back = Discord 暫時限制了我的私訊，而這需要私訊。請稍後再試。
dm-share-code = 任何伺服器的朋友都可以這樣加入：`/play join code:{ $code }`
dm-opened = { $game } 已開桌。玩家會看到彼此的全域顯示名稱。
dm-joined = 你已入座{ $game }，牌桌在私訊中。其他玩家會看到你的全域顯示名稱。
dm-not-a-code = 代碼是 8 位字母和數字。朋友在與我的私訊中使用 `/play new` 即可取得。
dm-unknown-code = 沒有使用這個代碼的牌桌。對局可能已開始或已關閉，請詢問你的朋友。
dm-no-invites = 私訊中無法提及他人。不填 `invite`，就會取得可以傳給朋友的代碼。
dm-rematch-offered = 有人邀請你再來一場。
dm-closed = 我無法私訊你，這場對局也沒有頻道，因此無法提醒你出牌。請允許私訊，或經常用 `/play hand` 查看。
dm-throttled = Discord 暫時限制了我的私訊，請經常用 `/play hand` 查看。
dm-vote-pause = 有人提議暫停對局。用 `/play pause` 表示同意。
dm-vote-end = 有人提議結束對局且不計結果。用 `/play end` 表示同意。
dm-vote-put = 需要其他玩家同意，已以私訊詢問。在那之前對局照常進行。
dm-vote-declined = 其他人在這一局已拒絕過一次。下一局可以再提議。
