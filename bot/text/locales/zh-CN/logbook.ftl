logbook-open = 我的全部战绩
logbook-post = 发到这里
logbook-players = { $players } 人
logbook-empty = 还没有对局。无论独自或与人对战都会计入这里，但每日一局和重打的牌局不算。
logbook-counts = 场数：{ $games } · 局数：{ $hands }
logbook-best = 最高和牌
logbook-waiting = 尚待复盘的对局：{ $count }

ladder-title = 段位战
ladder-button = 段位战说明
ladder-play = 打段位战
ladder-kyu = { $number } 级
ladder-dan = { $number ->
        [1] 初段
       *[other] { $number } 段
    }
ladder-unranked = 打完第一场段位战就会有级位。
ladder-rules =
    - 天凤规则、东风战以上，独自对战高手电脑，或用 `/play find` 与陌生人对战才计入。
    - 按顺位得 { $gains }。末位扣 { $kyu_loss }；初段扣 { $dan_loss }，每高一段多扣 { $per_dan }。更长的对局按 1.5 倍计。
    - 从 10 级开始，每 { $kyu } 分升一级，不会降级。
    - 段位从 { $start } 分开始：达 { $dan } 分升段，低于 0 分降段。
    - 使用提示或何切计算就不能加分，但照样扣分；中途离开的对局会由电脑打完。
ladder-game = 这是段位战，不能提前结束。
ladder-begun = 与高手电脑的段位战已开始，不限时。手牌会通过私信送达，也可以在这里打。
ladder-moved = 段位战 { $change }
ladder-promoted = 🎉 从 { $before }升到 { $after }！
ladder-demoted = 从 { $before }降到 { $after }。
ladder-floor = 级位不会下降。
ladder-forfeited = 因为使用了辅助，或电脑代打超过三分之一的巡数，{ $points } 分未计入。
ladder-would-forfeit = { $games } 是段位战。使用辅助后，这场只会扣分，不会加分。
ladder-forfeit = 仍要使用
ladder-played-out = 段位战不能提前结束，但你可以离开。电脑会替你打完，顺位照样影响段位。若代打超过三分之一的巡数，就不能加分。
ladder-left = 你已离开{ $game }。电脑会替你打完，顺位照样影响段位。若代打超过三分之一的巡数，就不能加分。
ladder-paused = { $game } 已暂停，可用 `/play pause` 继续。这是段位战，闲置 14 天后会由电脑打完。
