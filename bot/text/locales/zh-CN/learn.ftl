learn-command = 从第一张牌开始，边玩边学日本麻将
learn-command-lesson = 从这一课开始，而不是接着上次的进度
learn-menu = 选择课程
learn-next = 下一步
learn-next-lesson = 下一课：{ $title }
learn-missed = ❌ 不是“{ $answer }”。{ $hint }
learn-course-done = 🎉 你已经可以上桌了。每人从 25,000 点开始，打完数局后点数最多的人获胜。遇到不懂的词，可以用 `/yaku` 查询。
learn-play = 和简单的电脑打一场
learn-seat-you = 你
learn-seat-left = 左边玩家
learn-seat-right = 右边玩家
learn-seat-across = 对面玩家

## The tiles

lesson-tiles = 认识麻将牌
learn-suits =
    麻将由四个人玩，每种牌各有四张。1 到 9 的**数牌**有三种花色：万子、筒子、索子。
    你手上有 13 张牌。轮到你时先摸一张，再按按钮**打出**一张。横线下面就是你的手牌。标着“摸切”的按钮是刚摸到的那张。
learn-suits-task = 请打出索子的 1。
learn-suits-hint = 索子在第三排，它的 1 画成一只鸟，写作“1索”。
learn-winds =
    其他三人打完，又轮到你摸牌。
    没有数字的牌叫**字牌**。其中东、南、西、北四种是**风牌**。
learn-winds-task = 你手上有一张风牌，请打出它。
learn-winds-hint = 找找东、南、西、北其中的一张。
learn-dragons = 另外三种字牌是**三元牌**：白（牌面空白）、发、中。
learn-dragons-task = 请打出任何一张三元牌。
learn-dragons-hint = 手牌最后的白和中就是三元牌。
learn-dragons-done = 全部的牌就是这些：三种花色各九种、四种风牌、三种三元牌。每一轮都一样：摸一张，打一张。

## A complete hand

lesson-hand = 和牌的牌型
learn-groups =
    和牌需要**四组面子加一个对子**，共 14 张。面子可以是同花色连号的**顺子**（如 2万3万4万），或三张相同的**刻子**（如 8万8万8万）。字牌不能组成顺子。
    你已有三组面子、一个对子，还有一组差一张的顺子。
learn-groups-task = 请打出不属于任何一组的那张牌。
learn-groups-hint = 那张牌是某一组的一部分。哪一张是孤单的？
learn-tsumo = 你摸到 6索，4索5索6索成了第四组面子。用自己摸到的牌和牌叫**自摸**，其他三人都要付点数给你。
learn-tsumo-task = 请按“自摸”。
learn-tsumo-hint = 牌已经完成，不用再打。“自摸”在牌的按钮下方。
learn-tsumo-done = 四组面子加一个对子，你和牌了！点数会在后面的课程说明。
learn-ron =
    这就是牌桌，最下面是你的新手牌，每个人打出的牌排在自己面前。
    对面玩家刚打出 5索，正好补齐你的 3索4索。用别人打出的牌和牌叫**荣和**，由打出那张牌的人独自支付。
learn-ron-task = 请按“荣和”。
learn-ron-hint = 这样会错过能和的牌。
learn-ron-done = 和牌有两种方式：自己摸到是自摸，别人打出是荣和。只要能和，机器人就会显示按钮。

## Waits

lesson-waits = 听牌
learn-two_sided = 只差一张就能和牌的状态叫**听牌**，能让你和牌的那些牌就是你**听的牌**。
learn-two_sided-task = 请按一张能完成这手牌的牌。
learn-two_sided-hint = 只有 4索5索还没完成。加上哪张会变成三张连号？
learn-two_sided-done = 3索或 6索都可以。这叫**两面听**：听两种牌，最多有八张能和。
learn-one_sided = 这次没完成的顺子中间缺了一张。
learn-one_sided-task = 哪一张能完成这手牌？
learn-one_sided-hint = 顺子必须连号。4索和 6索中间是哪一张？
learn-one_sided-done = 只有 5索，最多四张，比较难和。1索2索也一样只能听 3索，因为 9 和 1 不相连。
learn-wider = 你原本听 5索，现在摸到 7索。你可以留 4索6索，也可以留 6索7索。
learn-wider-task = 请打出一张牌，让自己变成两面听。
learn-wider-hint = 面子和对子都别动，留下相邻的两张索子。
learn-wider_win = 6索7索听 5索和 8索，而右边玩家打出了 8索。要是没换，就和不到这张了。
learn-wider_win-task = 和牌吧。
learn-wider_win-hint = 用别人打出的牌和牌是“荣和”。
learn-wider_win-done = 开局时先打孤单的字牌和 1、9，留下 6索7索这类相邻的牌，它们容易变成顺子和好的听牌。

## Calls

lesson-calls = 碰与吃
learn-pon =
    别人刚打出的牌可以拿来凑成面子，这叫**鸣牌**。**碰**是凑成刻子，谁打的都能碰。
    你有两张中，右边玩家打出了第三张。
learn-pon-task = 请碰牌。
learn-pon-hint = 你随时可以跳过，但这组刻子很值得碰。
learn-after_pon = 碰出的刻子会亮在旁边，仍算四组面子之一。鸣牌取代了摸牌，所以接着要打一张。
learn-after_pon-task = 请打出用不到的东。
learn-after_pon-hint = 东是手牌靠右那张孤单的风牌。
learn-chi =
    { "**" }吃**是凑成顺子，但只能吃**左边玩家**（上家）打的牌。
    他打出了 4万，而你有 2万3万。
learn-chi-task = 请吃牌。
learn-chi-hint = 拿到 4万，2万3万就成了顺子。
learn-after_chi = 你已亮出两组面子。手上还有第三组面子、一个对子、一组差一张的顺子，和一张多余的牌。
learn-after_chi-task = 请打出一张牌，让自己听牌。
learn-after_chi-hint = 留下 9万9万、4筒5筒6筒和 7索8索。
learn-open_win = 你听 6索和 9索，右边玩家打出了 9索。荣和不限对象，就算补的是顺子也可以。
learn-open_win-task = 和牌吧。
learn-open_win-hint = 9索能完成你的牌，请按“荣和”。
learn-open_win-done =
    鸣牌很快，但手牌就不再是**门清**（没鸣过牌），下一课会说明代价。
    四张相同的牌可以**杠**，算一组面子并补摸一张。现在不用也没关系。

## Yaku

lesson-yaku = 和牌需要役
learn-rash_pon =
    光是牌型完整还不能和，还必须有**役**，也就是能得分的特定条件。刚才三元牌的刻子就是一种役。
    来体验每个新手都会犯一次的错：你有两张 9万，右边玩家打出了 9万。
learn-rash_pon-task = 碰碰看，会发生什么事。
learn-rash_pon-hint = 跳过其实才对。不过这一次，先试试犯错。
learn-no_yaku = 看起来不错：三组面子、一对 2索，还有 7索8索。
learn-no_yaku-task = 请打出一张牌，让自己听牌。
learn-no_yaku-hint = 只有东是用不到的。
learn-no_yaku-done = 你听牌了，但就算 6索或 9索出现，也**不会有和牌按钮**。这手牌没有役，鸣过牌之后也很难再做出役。
learn-pass = 回到刚才那一刻。没鸣过牌的**门清**手牌一定能有役：靠自摸，或是下一课要教的立直。
learn-pass-task = 这张 9万该怎么办？
learn-pass-hint = 刚才就是这样碰到没有役的。
learn-pass-done = **确定有役，才鸣牌。** 三元牌、自己座位的风、当前场风的刻子，本身就是役（役牌）。这一局是东场，你坐南家。
learn-tanyao =
    另一个简单的役是**断幺九**：只用 2 到 8，没有 1、9 和字牌。鸣牌之后也算。
    你可以留 1万2万3万，也可以留 2万3万4万。
learn-tanyao-task = 请打出一张牌，做成断幺九。
learn-tanyao-hint = 手上只有一张牌不在 2 到 8 之间。
learn-tanyao-done = 现在听的两种牌都能和了。役大约有四十种，但刚开始会断幺九、役牌和立直就够用。`/yaku` 可以查看全部。

## Riichi

lesson-riichi = 立直
learn-riichi = 打出东就听牌了，但没有能荣和的役。**门清**听牌时可以宣告**立直**，立直本身就是役。你要押上 1,000 点，由这局和牌的人拿走。
learn-riichi-task = 请打出东并宣告立直。
learn-riichi-hint = 那样只是打牌。立直的按钮在牌的按钮下方。
learn-locked = 宣告立直的那张牌会横放，大家都看得到。代价是**手牌不能再换**：你听 1筒和 4筒，摸到别的牌都得直接打出。实际对局中会自动替你打。
learn-locked-task = 请打出刚摸到的 6万。
learn-locked-hint = 立直后只能打出刚摸到的牌。
learn-riichi_win = 对面玩家打出了 4筒。要是没立直，这张就和不了。
learn-riichi_win-task = 和牌吧。
learn-riichi_win-hint = 立直后放过能和的牌，这局就不能再荣和了。
learn-riichi_win-done =
    押的 1,000 点也拿回来了。立直和牌还能翻开隐藏的奖励**里宝牌**，这次正好是你的 7筒。
    还在学的时候，能立直就立直。

## Furiten

lesson-furiten = 振听
learn-early_discard = 还有一条规则会让你和不了牌，先在这里遇见它比较好。打了几轮后，你摸到 4索，正好接上 5索。
learn-early_discard-task = 请打出一张牌，让自己听牌。
learn-early_discard-hint = 留下 4索5索，孤单的是东。
learn-blocked =
    你听 3索和 6索。对面玩家打出了 6索，却没有出现荣和按钮！
    这就是**振听**：只要听的牌有**任何一种**是你自己打过的，就**每一种都**不能荣和。
learn-blocked-task = 是你打过的哪一张牌造成的？
learn-blocked-hint = 其中哪一张能补齐 4索5索？
learn-still_waiting = 你第一轮就打过 3索。不过振听只禁止荣和：你可以改听别的牌，或等自己摸到。
learn-still_waiting-task = 请打出一张牌，保持听牌。
learn-still_waiting-hint = 刚摸到的 9筒用不上。
learn-furiten_tsumo = 你摸到了 6索。
learn-furiten_tsumo-task = 你能和牌吗？
learn-furiten_tsumo-hint = 可以的，振听不影响自摸。
learn-furiten_tsumo-done = 放过能和的牌也会振听：持续到你下次打牌；如果已经立直，就持续到这局结束。对局时机器人会提醒你。

## Dora and points

lesson-dora = 宝牌与点数
learn-indicator =
    一手牌的价值用**番**计算。每种役都有番数，奖励牌**宝牌**则是每张加一番。
    牌桌上方会翻开一张**指示牌**，同花色的**下一张**就是宝牌。
learn-indicator-task = 指示牌是 3筒，哪一张是宝牌？
learn-indicator-hint = 花色不变，数字加一。
learn-indicator-done = 和牌时每有一张 4筒就多一番。但**宝牌不是役**，只有宝牌是不能和的。
learn-wrapping = 和顺子不同，宝牌的顺序会绕回开头。
learn-wrapping-task = 指示牌是 9索，哪一张是宝牌？
learn-wrapping-hint = 9 之后是同花色的 1。
learn-wrapping-done = 风牌的顺序是东→南→西→北→东，三元牌是白→发→中→白。不用背，机器人会用星号标出宝牌。
learn-keep_dora =
    宝牌是 4筒。另外每种花色都有一张**赤五**，用法和普通的 5 一样，还能加一番。
    四张筒子只需要一组顺子，得打掉其中一端。
learn-keep_dora-task = 请保持听牌，并留下最多的番。
learn-keep_dora-hint = 打 4筒或 7筒都还有顺子，而 4筒是宝牌。
learn-points = 对面玩家打出了 2索。你有断幺九、**平和**（门清、全是顺子、对子不是役牌、两面听）、一张宝牌和一张赤五，共 4 番。
learn-points-task = 和牌吧。
learn-points-hint = 2索能补齐 3索4索，请按“荣和”。
learn-points-done = 每多一番，点数大约加倍：1,000、2,000、3,900、7,700。五番是**满贯** 8,000 点，之后分级增加。依牌型计算的**符**也会影响点数。庄家（东家）和牌是 1.5 倍。这些机器人都会替你算。

## Defence

lesson-defence = 防守
learn-their_discard =
    右边玩家立直了，而你离听牌还很远。被荣和的话得由你独自支付，所以放弃和牌，改打安全的牌。
    这时振听就帮上忙了：没有人能荣和自己打过的牌。
learn-their_discard-task = 请打出一张他绝对不能荣和的牌。
learn-their_discard-hint = 他可能正在听那张。找一张他打过、你手上也有的牌。
learn-passed_tile = 他打过的牌你已经没有了。不过**立直之后任何人**打过的牌也一样安全：他放过了一次，就不能再荣和那张。
learn-passed_tile-task = 请再打出一张安全的牌。
learn-passed_tile-hint = 看看对面玩家最近打出的那张牌。
learn-last_honor = 现在没有绝对安全的牌了。其次安全的是字牌：字牌不能组顺子，看得到的张数越多，别人就越难听它。
learn-last_honor-task = 请打出最安全的一张牌。
learn-last_honor-hint = 你有两种字牌，数数看各被打出了几张。
learn-last_honor-done =
    白已经出了三张，没有人能拿着白等它。他其实听 5万和 8万，两张都在你手上。
    如果没人和牌，没听牌的人最多付 3,000 点，比大多数放铳便宜。

## The legend of the table

legend-button = 图例
legend-title = 牌桌图例
legend-alt = 牌桌上的各种标记，以及它们在列表中的编号
legend-layout = 你坐在下方，轮流的方向是往右。每个人打出的牌排在自己面前，越靠中央越早。
legend-indicator = **最上排**：局数和宝牌指示牌。它的下一张是宝牌。
legend-dora = **外框和星号**：宝牌，多一番。
legend-red = **全红且有圆点**：赤宝牌，也多一番。
legend-yellow = **黄色**：最新打出的牌，或你可以鸣、可以和的牌。箭头指向打出的人。
legend-grey = **灰色**：摸到后直接打出的牌（摸切）。
legend-dark = **暗色**：被鸣走的牌，仍会造成振听。暗色的牌背表示那家不能和牌。
legend-riichi = **横放的弃牌和点数旁的棒子**：立直。
legend-meld = **角落的牌**：鸣出的面子。横放那张的位置表示来自哪一家；两端盖着的是暗杠。
legend-planned = **蓝色加编号**：你预定要打的牌和顺序。还没打出，只有你看得到。
legend-dealer = **红底的风**：庄家。**金色的点数**：轮到的人。
legend-counters = **右上角**：剩余张数、本场（增加下次和牌的点数）、留给和牌者的立直棒。
legend-markers = **白色方块**：起家。**烤串**：烧鸡，即还没和过牌的人（规则采用时才有）。
legend-text =
    - **★**：宝牌（指示牌的下一张），多一番。
    - **赤5万**：赤宝牌，也多一番。
    - **+ 6索**：刚摸到的牌，或和的那张牌。
    - **(2万 3万 4万)**：鸣出的面子。方括号是暗杠。
    - **(立直)**：宣告立直时打出的牌。
    - **(被鸣)**：被鸣走的牌，仍会造成振听。
    - **预定**：你事先选好要打的牌，只有你看得到。
    - **箭头**：座位的方向。你是 ⬇️，接着轮到 ➡️。
    - **东**：这个风位的人是庄家。
    - **本场**：增加下次和牌的点数。立直棒归和牌的人。
