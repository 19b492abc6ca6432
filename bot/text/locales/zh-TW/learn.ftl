learn-command = 從第一張牌開始，邊玩邊學日本麻將
learn-command-lesson = 從這一課開始，而不是接著上次的進度
learn-menu = 選擇課程
learn-next = 下一步
learn-next-lesson = 下一課：{ $title }
learn-missed = ❌ 不是「{ $answer }」。{ $hint }
learn-course-done = 🎉 你已經可以上桌了。每人從 25,000 點開始，打完數局後點數最多的人獲勝。遇到不懂的詞，可以用 `/yaku` 查詢。
learn-play = 和簡單的電腦打一場
learn-seat-you = 你
learn-seat-left = 左邊玩家
learn-seat-right = 右邊玩家
learn-seat-across = 對面玩家

## The tiles

lesson-tiles = 認識麻將牌
learn-suits =
    麻將由四個人玩，每種牌各有四張。1 到 9 的**數牌**有三種花色：萬子、筒子、索子。
    你手上有 13 張牌。輪到你時先摸一張，再按按鈕**打出**一張。橫線下面就是你的手牌。標著「摸切」的按鈕是剛摸到的那張。
learn-suits-task = 請打出索子的 1。
learn-suits-hint = 索子在第三排，它的 1 畫成一隻鳥，寫作「1索」。
learn-winds =
    其他三人打完，又輪到你摸牌。
    沒有數字的牌叫**字牌**。其中東、南、西、北四種是**風牌**。
learn-winds-task = 你手上有一張風牌，請打出它。
learn-winds-hint = 找找東、南、西、北其中的一張。
learn-dragons = 另外三種字牌是**三元牌**：白（牌面空白）、發、中。
learn-dragons-task = 請打出任何一張三元牌。
learn-dragons-hint = 手牌最後的白和中就是三元牌。
learn-dragons-done = 全部的牌就是這些：三種花色各九種、四種風牌、三種三元牌。每一輪都一樣：摸一張，打一張。

## A complete hand

lesson-hand = 和牌的牌型
learn-groups =
    和牌需要**四組面子加一個對子**，共 14 張。面子可以是同花色連號的**順子**（如 2萬3萬4萬），或三張相同的**刻子**（如 8萬8萬8萬）。字牌不能組成順子。
    你已有三組面子、一個對子，還有一組差一張的順子。
learn-groups-task = 請打出不屬於任何一組的那張牌。
learn-groups-hint = 那張牌是某一組的一部分。哪一張是孤單的？
learn-tsumo = 你摸到 6索，4索5索6索成了第四組面子。用自己摸到的牌和牌叫**自摸**，其他三人都要付點數給你。
learn-tsumo-task = 請按「自摸」。
learn-tsumo-hint = 牌已經完成，不用再打。「自摸」在牌的按鈕下方。
learn-tsumo-done = 四組面子加一個對子，你和牌了！點數會在後面的課程說明。
learn-ron =
    這就是牌桌，最下面是你的新手牌，每個人打出的牌排在自己面前。
    對面玩家剛打出 5索，正好補齊你的 3索4索。用別人打出的牌和牌叫**榮和**，由打出那張牌的人獨自支付。
learn-ron-task = 請按「榮和」。
learn-ron-hint = 這樣會錯過能和的牌。
learn-ron-done = 和牌有兩種方式：自己摸到是自摸，別人打出是榮和。只要能和，機器人就會顯示按鈕。

## Waits

lesson-waits = 聽牌
learn-two_sided = 只差一張就能和牌的狀態叫**聽牌**，能讓你和牌的那些牌就是你**聽的牌**。
learn-two_sided-task = 請按一張能完成這手牌的牌。
learn-two_sided-hint = 只有 4索5索還沒完成。加上哪張會變成三張連號？
learn-two_sided-done = 3索或 6索都可以。這叫**兩面聽**：聽兩種牌，最多有八張能和。
learn-one_sided = 這次沒完成的順子中間缺了一張。
learn-one_sided-task = 哪一張能完成這手牌？
learn-one_sided-hint = 順子必須連號。4索和 6索中間是哪一張？
learn-one_sided-done = 只有 5索，最多四張，比較難和。1索2索也一樣只能聽 3索，因為 9 和 1 不相連。
learn-wider = 你原本聽 5索，現在摸到 7索。你可以留 4索6索，也可以留 6索7索。
learn-wider-task = 請打出一張牌，讓自己變成兩面聽。
learn-wider-hint = 面子和對子都別動，留下相鄰的兩張索子。
learn-wider_win = 6索7索聽 5索和 8索，而右邊玩家打出了 8索。要是沒換，就和不到這張了。
learn-wider_win-task = 和牌吧。
learn-wider_win-hint = 用別人打出的牌和牌是「榮和」。
learn-wider_win-done = 開局時先打孤單的字牌和 1、9，留下 6索7索這類相鄰的牌，它們容易變成順子和好的聽牌。

## Calls

lesson-calls = 碰與吃
learn-pon =
    別人剛打出的牌可以拿來湊成面子，這叫**鳴牌**。**碰**是湊成刻子，誰打的都能碰。
    你有兩張中，右邊玩家打出了第三張。
learn-pon-task = 請碰牌。
learn-pon-hint = 你隨時可以跳過，但這組刻子很值得碰。
learn-after_pon = 碰出的刻子會亮在旁邊，仍算四組面子之一。鳴牌取代了摸牌，所以接著要打一張。
learn-after_pon-task = 請打出用不到的東。
learn-after_pon-hint = 東是手牌靠右那張孤單的風牌。
learn-chi =
    { "**" }吃**是湊成順子，但只能吃**左邊玩家**（上家）打的牌。
    他打出了 4萬，而你有 2萬3萬。
learn-chi-task = 請吃牌。
learn-chi-hint = 拿到 4萬，2萬3萬就成了順子。
learn-after_chi = 你已亮出兩組面子。手上還有第三組面子、一個對子、一組差一張的順子，和一張多餘的牌。
learn-after_chi-task = 請打出一張牌，讓自己聽牌。
learn-after_chi-hint = 留下 9萬9萬、4筒5筒6筒和 7索8索。
learn-open_win = 你聽 6索和 9索，右邊玩家打出了 9索。榮和不限對象，就算補的是順子也可以。
learn-open_win-task = 和牌吧。
learn-open_win-hint = 9索能完成你的牌，請按「榮和」。
learn-open_win-done =
    鳴牌很快，但手牌就不再是**門清**（沒鳴過牌），下一課會說明代價。
    四張相同的牌可以**槓**，算一組面子並補摸一張。現在不用也沒關係。

## Yaku

lesson-yaku = 和牌需要役
learn-rash_pon =
    光是牌型完整還不能和，還必須有**役**，也就是能得分的特定條件。剛才三元牌的刻子就是一種役。
    來體驗每個新手都會犯一次的錯：你有兩張 9萬，右邊玩家打出了 9萬。
learn-rash_pon-task = 碰碰看，會發生什麼事。
learn-rash_pon-hint = 跳過其實才對。不過這一次，先試試犯錯。
learn-no_yaku = 看起來不錯：三組面子、一對 2索，還有 7索8索。
learn-no_yaku-task = 請打出一張牌，讓自己聽牌。
learn-no_yaku-hint = 只有東是用不到的。
learn-no_yaku-done = 你聽牌了，但就算 6索或 9索出現，也**不會有和牌按鈕**。這手牌沒有役，鳴過牌之後也很難再做出役。
learn-pass = 回到剛才那一刻。沒鳴過牌的**門清**手牌一定能有役：靠自摸，或是下一課要教的立直。
learn-pass-task = 這張 9萬該怎麼辦？
learn-pass-hint = 剛才就是這樣碰到沒有役的。
learn-pass-done = **確定有役，才鳴牌。** 三元牌、自己座位的風、當前場風的刻子，本身就是役（役牌）。這一局是東場，你坐南家。
learn-tanyao =
    另一個簡單的役是**斷么九**：只用 2 到 8，沒有 1、9 和字牌。鳴牌之後也算。
    你可以留 1萬2萬3萬，也可以留 2萬3萬4萬。
learn-tanyao-task = 請打出一張牌，做成斷么九。
learn-tanyao-hint = 手上只有一張牌不在 2 到 8 之間。
learn-tanyao-done = 現在聽的兩種牌都能和了。役大約有四十種，但剛開始會斷么九、役牌和立直就夠用。`/yaku` 可以查看全部。

## Riichi

lesson-riichi = 立直
learn-riichi = 打出東就聽牌了，但沒有能榮和的役。**門清**聽牌時可以宣告**立直**，立直本身就是役。你要押上 1,000 點，由這局和牌的人拿走。
learn-riichi-task = 請打出東並宣告立直。
learn-riichi-hint = 那樣只是打牌。立直的按鈕在牌的按鈕下方。
learn-locked = 宣告立直的那張牌會橫放，大家都看得到。代價是**手牌不能再換**：你聽 1筒和 4筒，摸到別的牌都得直接打出。實際對局中會自動替你打。
learn-locked-task = 請打出剛摸到的 6萬。
learn-locked-hint = 立直後只能打出剛摸到的牌。
learn-riichi_win = 對面玩家打出了 4筒。要是沒立直，這張就和不了。
learn-riichi_win-task = 和牌吧。
learn-riichi_win-hint = 立直後放過能和的牌，這局就不能再榮和了。
learn-riichi_win-done =
    押的 1,000 點也拿回來了。立直和牌還能翻開隱藏的獎勵**裏寶牌**，這次正好是你的 7筒。
    還在學的時候，能立直就立直。

## Furiten

lesson-furiten = 振聽
learn-early_discard = 還有一條規則會讓你和不了牌，先在這裡遇見它比較好。打了幾輪後，你摸到 4索，正好接上 5索。
learn-early_discard-task = 請打出一張牌，讓自己聽牌。
learn-early_discard-hint = 留下 4索5索，孤單的是東。
learn-blocked =
    你聽 3索和 6索。對面玩家打出了 6索，卻沒有出現榮和按鈕！
    這就是**振聽**：只要聽的牌有**任何一種**是你自己打過的，就**每一種都**不能榮和。
learn-blocked-task = 是你打過的哪一張牌造成的？
learn-blocked-hint = 其中哪一張能補齊 4索5索？
learn-still_waiting = 你第一輪就打過 3索。不過振聽只禁止榮和：你可以改聽別的牌，或等自己摸到。
learn-still_waiting-task = 請打出一張牌，保持聽牌。
learn-still_waiting-hint = 剛摸到的 9筒用不上。
learn-furiten_tsumo = 你摸到了 6索。
learn-furiten_tsumo-task = 你能和牌嗎？
learn-furiten_tsumo-hint = 可以的，振聽不影響自摸。
learn-furiten_tsumo-done = 放過能和的牌也會振聽：持續到你下次打牌；如果已經立直，就持續到這局結束。對局時機器人會提醒你。

## Dora and points

lesson-dora = 寶牌與點數
learn-indicator =
    一手牌的價值用**番**計算。每種役都有番數，獎勵牌**寶牌**則是每張加一番。
    牌桌上方會翻開一張**指示牌**，同花色的**下一張**就是寶牌。
learn-indicator-task = 指示牌是 3筒，哪一張是寶牌？
learn-indicator-hint = 花色不變，數字加一。
learn-indicator-done = 和牌時每有一張 4筒就多一番。但**寶牌不是役**，只有寶牌是不能和的。
learn-wrapping = 和順子不同，寶牌的順序會繞回開頭。
learn-wrapping-task = 指示牌是 9索，哪一張是寶牌？
learn-wrapping-hint = 9 之後是同花色的 1。
learn-wrapping-done = 風牌的順序是東→南→西→北→東，三元牌是白→發→中→白。不用背，機器人會用星號標出寶牌。
learn-keep_dora =
    寶牌是 4筒。另外每種花色都有一張**赤五**，用法和普通的 5 一樣，還能加一番。
    四張筒子只需要一組順子，得打掉其中一端。
learn-keep_dora-task = 請保持聽牌，並留下最多的番。
learn-keep_dora-hint = 打 4筒或 7筒都還有順子，而 4筒是寶牌。
learn-points = 對面玩家打出了 2索。你有斷么九、**平和**（門清、全是順子、對子不是役牌、兩面聽）、一張寶牌和一張赤五，共 4 番。
learn-points-task = 和牌吧。
learn-points-hint = 2索能補齊 3索4索，請按「榮和」。
learn-points-done = 每多一番，點數大約加倍：1,000、2,000、3,900、7,700。五番是**滿貫** 8,000 點，之後分級增加。依牌型計算的**符**也會影響點數。莊家（東家）和牌是 1.5 倍。這些機器人都會替你算。

## Defence

lesson-defence = 防守
learn-their_discard =
    右邊玩家立直了，而你離聽牌還很遠。被榮和的話得由你獨自支付，所以放棄和牌，改打安全的牌。
    這時振聽就幫上忙了：沒有人能榮和自己打過的牌。
learn-their_discard-task = 請打出一張他絕對不能榮和的牌。
learn-their_discard-hint = 他可能正在聽那張。找一張他打過、你手上也有的牌。
learn-passed_tile = 他打過的牌你已經沒有了。不過**立直之後任何人**打過的牌也一樣安全：他放過了一次，就不能再榮和那張。
learn-passed_tile-task = 請再打出一張安全的牌。
learn-passed_tile-hint = 看看對面玩家最近打出的那張牌。
learn-last_honor = 現在沒有絕對安全的牌了。其次安全的是字牌：字牌不能組順子，看得到的張數越多，別人就越難聽它。
learn-last_honor-task = 請打出最安全的一張牌。
learn-last_honor-hint = 你有兩種字牌，數數看各被打出了幾張。
learn-last_honor-done =
    白已經出了三張，沒有人能拿著白等它。他其實聽 5萬和 8萬，兩張都在你手上。
    如果沒人和牌，沒聽牌的人最多付 3,000 點，比大多數放銃便宜。

## The legend of the table

legend-button = 圖例
legend-title = 牌桌圖例
legend-alt = 牌桌上的各種標記，以及它們在清單中的編號
legend-layout = 你坐在下方，輪流的方向是往右。每個人打出的牌排在自己面前，越靠中央越早。
legend-indicator = **最上排**：局數和寶牌指示牌。它的下一張是寶牌。
legend-dora = **外框和星號**：寶牌，多一番。
legend-red = **全紅且有圓點**：赤寶牌，也多一番。
legend-yellow = **黃色**：最新打出的牌，或你可以鳴、可以和的牌。箭頭指向打出的人。
legend-grey = **灰色**：摸到後直接打出的牌（摸切）。
legend-dark = **暗色**：被鳴走的牌，仍會造成振聽。暗色的牌背表示那家不能和牌。
legend-riichi = **橫放的棄牌和點數旁的棒子**：立直。
legend-meld = **角落的牌**：鳴出的面子。橫放那張的位置表示來自哪一家；兩端蓋著的是暗槓。
legend-planned = **藍色加編號**：你預定要打的牌和順序。還沒打出，只有你看得到。
legend-dealer = **紅底的風**：莊家。**金色的點數**：輪到的人。
legend-counters = **右上角**：剩餘張數、本場（增加下次和牌的點數）、留給和牌者的立直棒。
legend-markers = **白色方塊**：起家。**烤串**：燒雞，即還沒和過牌的人（規則採用時才有）。
legend-text =
    - **★**：寶牌（指示牌的下一張），多一番。
    - **赤5萬**：赤寶牌，也多一番。
    - **+ 6索**：剛摸到的牌，或和的那張牌。
    - **(2萬 3萬 4萬)**：鳴出的面子。方括號是暗槓。
    - **(立直)**：宣告立直時打出的牌。
    - **(被鳴)**：被鳴走的牌，仍會造成振聽。
    - **預定**：你事先選好要打的牌，只有你看得到。
    - **箭頭**：座位的方向。你是 ⬇️，接著輪到 ➡️。
    - **東**：這個風位的人是莊家。
    - **本場**：增加下次和牌的點數。立直棒歸和牌的人。
