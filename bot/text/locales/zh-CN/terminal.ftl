## tenbou play

cli-play = 和电脑打一整场。
terminal-length = 对局长度，默认为东风战。
terminal-level = 电脑的强度。
terminal-seed = 相同的数字会得到相同的座位和牌山。
terminal-player = 玩家
terminal-help =
    输入一张牌即可打出（3m、赤5p、东），或输入动作：立直 3m、吃 45m、碰、杠、荣和、自摸、跳过。
    直接按 Enter 会执行方括号中的动作。也可以输入“提示”、“帮助”或“退出”。
terminal-words-hint = hint 提示
terminal-words-help = help ? ？ 帮助
terminal-words-quit = quit exit q 退出
terminal-choices = 可以选择：{ $choices }
terminal-next-hand = 按任意键开始下一局。
terminal-left = 你离开了对局。

## tenbou export

cli-export = 输出所有已结束的对局。
terminal-export-format = mjai 每行一个事件；tenhou 是天凤牌谱查看器的 JSON，每行一场。
