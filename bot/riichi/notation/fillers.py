"""Words that say nothing about a hand. Spellings are written as in `vocabulary`.

A word that could change a score does not belong here, nor do pieces from which one could be put
together: an unknown word gets a refusal, but a filler is passed over.
"""

_ENGLISH = """
a about actually again ah all already also am an and any anybody anyone anyway are at back be
because been being bot both btw but by calc calculate calculated came can check come comes confused
correct could count counted counts curious declare declared declaring did do does don't_get_it
don't_know dont_know don't_understand each earlier else end ended even ever exactly explain finally
following for game games gave get gets getting give gives go going good got guess guys had haha
hand hands has have having hello help here here's hey hi hit hmm holding how how's i_think idk if
in is it it's its just know last_game last_night let's like lmao lol look looks lucky made make
makes many maybe mean morning much need nice no_clue no_idea not_sure now of oh ok okay omg on once
only other our out over payment payout player please pls plus plz pretty q question quick quite
really result right rn said say says score scored scores scoring see should so some sorry still
sure table tell than thank thanks that that's that_one the then there these think this this_one
those though thought thx tia tile tiles to today tonight too total true ty u uh um up us using
valid value very w/ want was way we well went were what what's whats when where which while why
will with wondering worth would wow wrong wtf yeah yes yesterday yet yo you your 's tenpai ready
hanchan tonpuusen mahjong riichi_mahjong riichi_city majsoul mahjong_soul on_tenhou in_tenhou
tenhou_says tenhou_said tenhou_gave nomi ari wall complete legal allowed qualify able the_one after
afterwards another before gotten add added adding adds advance ago alright always amount answer
anything apparently app appreciate appreciated ask asked asking assume assuming awesome basic
basically beginner believe best better big bit break breakdown built calculating calculation
calculator cheers cheap clarify come_to completed completes cool couple damn
dear decent down dude easy enough everybody everyone example expect expected explanation far feel
felt figure final find fine first fellas folks forgot found friends full fun given guessing
happened happens hard heck helps hm hope however huge huh idea im_new info kinda learn learning
least let lets little looked looking lot low high luck main managed match maths math max may might
min mind mine more most must myself needed needs new newbie next night noob normal normally noted
number overall own people perhaps plain play playing possible probably problem properly put
quickly rather read recently receive received remember rules_question same saying scenario seem
seemed seems session setup shape show showed shown shows simple since situation small something
sooo standard stay stayed staying stuff such sum supposed take takes tells tenbou thanks_in_advance
thank_you thing things thinking thinks thru through time told tournament tried try trying uhh
umm understand unsure use used verify via wanted wants website week whether who who's whole wonder
wondered work worked works would've wouldn't_it y'all ya yep you're that'd it'd this'd i'll how'd
how_come aside as_well besides rate right_now table's worth_it /score club online live first_time
help_me tell_me for_me can_someone could_someone xd cost costs fully leftover
wasn't_sure weren't_sure can't_tell can't_remember don't_remember never_sure actual
afternoon agree agreed argued arguing argument bc bro calculations confirm confusing cuz debate
disagree double_check dumb evening exact figured heya howdy kindly mate newb reckon roughly settle
piece silly stupid tally tho tysm ur
"""

_JAPANESE = """
は が を に で と の も へ や か ね よ な わ て た だ し って っ ー 〜 けど けれど ので のに のみ
だけ です でし でしょ でしょう ます まし ました する すれば した して したら してる している いる
いた います ある あり あっ 有り アリ なる なり なっ なら たら れる り んです んだ んで のか かな
かしら じゃん これ この こちら それ その こんな どう どれ どの くらい ぐらい いくら いくつ なん
なに 何 なぜ なんで どうして どうなる 手 手牌 牌 牌姿 形 場合 時 とき 点数 得点 打点 計算 合計 全部
結果 質問 確認 初心者 教え おしえ ください 下さい くれ ほしい 欲しい お願い おねがい いたし
すみません すいません ごめん ありがとう ございます よろしく こんにちは こんばんは わかり 分かり
わからない 分からない わかりません 分かりません わからん わかんない 合っ あってる 正しい 思い 思う
思っ 今日 昨日 今 さっき 先ほど 最後 かけ 掛け 宣言 つい つき つく つか 付い 付き 付く 付か 乗っ
乗り のっ 入り 入っ 込み 持っ 使い でき 出来 もらえ 貰え 枚 個 本 丁 つ 目 テンパイ 聴牌
半荘 東風戦 東南戦 麻雀 天鳳 雀魂 じゃんたま 笑 草 www ww えっと あの ちなみに あと そして まで
また もう ちょっと 一応 状況 成立 複合 まま 済み っけ だっけ しょう でしょうか る う こと もの はず
つもり らしい みたい よう そう でも だと だろう だろ かも しれ やつ ところ ところで とか など
について における として けども ですが ますが なんぼ なんてん いい いかが よい 良い 違い 違う 間違
間違い 間違っ 正解 答え 実際 普通 大体 結局 一体 教えて いただけ いただき 頂け 頂き もらい もらう
もらっ 貰い 貰う くれる くれれば 助かり 幸い 知り 知っ たい 思われ 思った 思え 気 考え 聞き 聞い 見
調べ 数え 数え方 計算方法 方法 内訳 詳しく 解説 説明 理由 疑問 例 先日 今朝 今夜 昨夜 この前 前
対局 試合 大会 セット フリー 雀荘 アプリ ゲーム リアル 卓 局面 場面 自信 勉強 以下 下記 上記 次
こう こういう そういう どういう どんな いくらに 高い 安い 高目 安目 高め 安め 無事 見事 やっと
初めて 初 珍し きれい 綺麗 完成 揃っ なります なりました になる しれません わからず わからなく
分からなく わからなかっ 分からなかっ 自信がない 自信ない 申し訳ない 申し訳ありません 失礼 お疲れ
皆さん みなさん ではないでしょうか じゃないですか じゃないの ませんか 方 どなたか ⭕ ○
"""

_CHINESE = """
請問 請 問 問問 一下 想 幫 幫我 幫忙 麻煩 謝謝 感謝 多謝 大家 各位 大佬 大神 你 你們 們 您 好 你好
求 求助 請教 這 這個 這樣 這種 這手 這把 這副 這局 那 那個 一手 一副 一把 把 副 手上 手裏 這裏 裏面
牌型 型 是 為 有 了 的 得 地 嗎 呢 啊 呀 吧 喔 哦 啦 嘛 欸 耶 哈 哈哈 嗯 咧 唷 捏 多少 幾 多 大
多大 什麼 甚麼 啥 怎麼 怎樣 怎麼樣 如何 咋 為什麼 為啥 為何 算 算算 計 計分 算分 分數 得分 番數
符數 共 一共 總共 值 能 可以 可 會 要 該 應該 是不是 有沒有 算不算 對不對 能不能 可不可以 是否 對
對嗎 不對 沒錯 不知道 不懂 不太懂 不確定 不會 不會算 不好意思 不明白 錢 進張 不清楚 不太會 不太確定
不是很懂 搞不懂 看不懂 算不出 算不出來 算不來 不曉得 曉得 明白 清楚 感恩 拜託 求教 求解 求問 質問
提問 問題 疑問 指教 指點 解釋 說明 講 講解 告訴 教 教教 學 學習 剛學 入門 菜鳥 兄弟 老哥 老師 前輩
群友 同學 樓主 機器人 遊戲 比賽 對局 牌局 實戰 線下 線上 今晚 昨晚 早上 晚上 之前 前 以前 結果 答案
正確 錯 錯了 確定 確認 到底是 究竟 原來 居然 竟然 終於 終於是 其實 應當 大概 大約 差不多 可能 好像
感覺 記得 認為 發現 顯示 系統 是嗎 是吧 行 行嗎 嘞 咯 喲 哇 欸欸 呃 額 誒 唉 哎 嗨 哈囉 安安 您好
大家好 因為 所以 那麼 這麼 那樣 這些 哪 哪些 哪個 誰 如下 以下 下面 如圖 比如 例如 假如 假設 要是
若 的時候 以後 做 做出 做了 湊 湊成 組成 成 成了 拿到 得到 獲得 可得 可拿 合計 總計 總 全部 一起
一般 正常 最 最多 最少 最終 很 太 真 挺 蠻 超 高 低 小 便宜 算是 算作 當作 符合 滿足 構成 複合 疊加
靠 用 以 由 讓 叫 下 位置 次 第一次 看 看看 知道 覺得 以為 說 然後 之後 後 最後 剛 剛剛 剛才 今天
昨天 現在 當時 時候 就 才 也 還 都 只 只有 又 再 但 但是 不過 而且 跟 與 及 以及 加 加上 帶 含 在
到 上 過 來 已 已經 宣告 宣布 張 根 支 顆 隻 組 第 中了 拿 給我 各 收 贏 聽牌 半莊 麻將
日麻 立直麻將 新手 萌新 其中 到底 如果 的話 情況 成立 位 家 局 請問一下
"""

FILLERS = (_ENGLISH + _JAPANESE + _CHINESE).split()
