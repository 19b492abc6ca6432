## tenbou play

cli-play = CPUと対局します。
terminal-length = 対局の長さ。省略すると東風戦です。
terminal-level = CPUの強さ。
terminal-seed = 同じ数を指定すると、同じ席順と牌山になります。
terminal-player = あなた
terminal-help =
    切る牌（3m、赤5p、東）か、操作（リーチ 3m、チー 45m、ポン、カン、ロン、ツモ、スルー）を入力してください。
    Enterだけを押すと [ ] 内の操作をします。「ヒント」「ヘルプ」「終了」も使えます。
terminal-words-hint = hint ヒント
terminal-words-help = help ? ？ ヘルプ
terminal-words-quit = quit exit q 終了
terminal-choices = 選べる操作：{ $choices }
terminal-next-hand = 何かキーを押すと次の局に進みます。
terminal-left = 対局を中断しました。

## tenbou export

cli-export = 終了したすべての対局を出力します。
terminal-export-format = mjai は1行に1イベント、tenhou は天鳳の牌譜ビューアの JSON で1行に1対局です。
