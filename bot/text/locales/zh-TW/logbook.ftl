logbook-open = 我的全部戰績
logbook-post = 張貼到這裡
logbook-players = { $players } 人
logbook-empty = 還沒有對局。無論獨自或與人對戰都會計入這裡，但每日一局和重打的牌局不算。
logbook-counts = 場數：{ $games } · 局數：{ $hands }
logbook-best = 最高和牌
logbook-waiting = 尚待檢討的對局：{ $count }

ladder-title = 段位戰
ladder-button = 段位戰說明
ladder-play = 打段位戰
ladder-kyu = { $number } 級
ladder-dan = { $number ->
        [1] 初段
       *[other] { $number } 段
    }
ladder-unranked = 打完第一場段位戰就會有級位。
ladder-rules =
    - 天鳳規則、東風戰以上，獨自對戰高手電腦，或用 `/play find` 與陌生人對戰才計入。
    - 依順位得 { $gains }。末位扣 { $kyu_loss }；初段扣 { $dan_loss }，每高一段多扣 { $per_dan }。更長的對局以 1.5 倍計。
    - 從 10 級開始，每 { $kyu } 分升一級，不會降級。
    - 段位從 { $start } 分開始：達 { $dan } 分升段，低於 0 分降段。
    - 使用提示或何切計算就不能加分，但照樣扣分；中途離開的對局會由電腦打完。
ladder-game = 這是段位戰，不能提前結束。
ladder-begun = 與高手電腦的段位戰已開始，不限時。手牌會以私訊送達，也可以在這裡打。
ladder-moved = 段位戰 { $change }
ladder-promoted = 🎉 從 { $before }升到 { $after }！
ladder-demoted = 從 { $before }降到 { $after }。
ladder-floor = 級位不會下降。
ladder-forfeited = 因為使用了輔助，或電腦代打超過三分之一的巡數，{ $points } 分未計入。
ladder-would-forfeit = { $games } 是段位戰。使用輔助後，這場只會扣分，不會加分。
ladder-forfeit = 仍要使用
ladder-played-out = 段位戰不能提前結束，但你可以離開。電腦會替你打完，順位照樣影響段位。若代打超過三分之一的巡數，就不能加分。
ladder-left = 你已離開{ $game }。電腦會替你打完，順位照樣影響段位。若代打超過三分之一的巡數，就不能加分。
ladder-paused = { $game } 已暫停，可用 `/play pause` 繼續。這是段位戰，閒置 14 天後會由電腦打完。
