## tenbou play

cli-play = 和電腦打一整場。
terminal-length = 對局長度，預設為東風戰。
terminal-level = 電腦的強度。
terminal-seed = 相同的數字會得到相同的座位和牌山。
terminal-player = 玩家
terminal-help =
    輸入一張牌即可打出（3m、赤5p、東），或輸入動作：立直 3m、吃 45m、碰、槓、榮和、自摸、跳過。
    直接按 Enter 會執行方括號中的動作。也可以輸入「提示」、「說明」或「離開」。
terminal-words-hint = hint 提示
terminal-words-help = help ? ？ 說明
terminal-words-quit = quit exit q 離開
terminal-choices = 可以選擇：{ $choices }
terminal-next-hand = 按任意鍵開始下一局。
terminal-left = 你離開了對局。

## tenbou export

cli-export = 輸出所有已結束的對局。
terminal-export-format = mjai 每行一個事件；tenhou 是天鳳牌譜檢視器的 JSON，每行一場。
