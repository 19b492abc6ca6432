## The commands

quiz-command = 符・翻・点数・待ち・何切るを練習します
quiz-option-kind = 練習する内容（既定：符計算）
quiz-option-level = 難易度（既定：中級、ステップでは初級）
quiz-option-count = 問題数
quiz-option-mode = ひとりで、ステップ、早解き、今日の一問
quiz-kind-fu = 符計算
quiz-kind-han = 翻数
quiz-kind-points = 点数
quiz-kind-waits = 待ち
quiz-kind-discard = 何切る
quiz-level-beginner = 初級
quiz-level-intermediate = 中級
quiz-level-advanced = 上級
quiz-level-expert = 達人
quiz-mode-solo = ひとりで：自分のペースで
quiz-mode-steps = ステップ：面子ごとに数える
quiz-mode-race = 早解き：チャンネル全員で
quiz-mode-daily = 今日の一問：1日1問、解答は1回
quiz-daily-command = 今日の一問をチャンネルに毎日投稿します
quiz-daily-option-post = True で毎日投稿、False で停止
quiz-daily-option-channel = 投稿先（既定：このチャンネル）
quiz-daily-set = 今日から { $channel } に今日の一問を投稿します。
quiz-daily-stopped = 自動投稿を停止しました。/quiz からは引き続き挑戦できます。
quiz-cli = クイズに挑戦します。問題を JSON で出力することもできます。
quiz-cli-kind = 練習する内容
quiz-cli-level = 難易度
quiz-cli-seed = 同じシードなら同じ問題になります
quiz-cli-json = 問題と答えを1行ずつ出力します
quiz-cli-pick = 括弧内の答えを一つ入力してください。q で終了します。

## Asking

quiz-title-fu = 符計算クイズ
quiz-title-han = 翻数クイズ
quiz-title-points = 点数クイズ
quiz-title-waits = 待ち当てクイズ
quiz-title-discard = 何切るクイズ
quiz-title-daily = 今日の一問
quiz-progress = 第{ $number }問／全{ $length }問
quiz-winds = { $round }場 · { $seat }家
quiz-winds-dealer = { $round }場 · 東家（親）
quiz-won-by-ron = { $tile }でロン
quiz-won-by-tsumo = { $tile }をツモ
quiz-in-riichi = リーチ
quiz-ask-fu = 何符でしょう？
quiz-ask-han = ドラを含めて何翻でしょう？
quiz-ask-points = 放銃者の支払いは何点でしょう？
quiz-ask-tsumo = 支払いは何点でしょう？（子／親）
quiz-ask-dealer-tsumo = 何点オールでしょう？
quiz-ask-waits = 何待ちでしょう？
quiz-ask-discard = 向聴数が最も小さく、受け入れが最も多い打牌は？
quiz-ask-total = 最後に合計です。切り上げて何符でしょう？
quiz-ask-step-group = { $group } は何符でしょう？
quiz-ask-step-wait = 和了牌で { $group } が完成しました。待ちは何符でしょう？
quiz-ask-step-win = 和了り方には何符つくでしょう？
quiz-ask-step-yaku = ドラを除いて、役は何翻でしょう？
quiz-ask-step-dora = 赤ドラ・裏ドラを含めて、ドラは何枚でしょう？
quiz-ask-step-han = まず、ドラを含めて何翻でしょう？
quiz-ask-step-fu = 次に、何符でしょう？
quiz-ask-step-wait_count = まず、待ちは何種類でしょう？
quiz-ask-step-shanten = まず、最善の打牌をすると何向聴でしょう？
quiz-closes-race = 早解き！解答は非公開で一人1回、締め切りは{ $when }です。
quiz-closes-daily = 解答は一人1回。正解は{ $when }にここで発表します。
quiz-daily-is-fu = 今日の一問は全員共通の符計算問題です。
quiz-alt-question = 問題の手牌：{ $hand }
quiz-alt-answer = この手牌の解答図：{ $hand }

## Buttons

quiz-next = 次の問題
quiz-again = もう一度
quiz-reveal = 正解を発表
quiz-explain = 自分の結果
quiz-resume = クイズを再表示

## Results

quiz-answer-fu = { $answer }符
quiz-answer-han = { $answer }翻
quiz-answer-points = { $answer }
quiz-answer-waits = { $answer }待ち
quiz-answer-discard = 打{ $answer }
quiz-or = または
quiz-right = 正解：{ $answer }
quiz-wrong = あなたの解答は{ $given }、正解は{ $answer }です。
quiz-the-answer = 正解は{ $answer }です。
quiz-locked-in = 解答を受け付けました：{ $given }。発表をお待ちください。
quiz-summary = 終了：{ $length }問中{ $right }問正解
quiz-practise = 練習したい項目：{ $skills }
quiz-flawless = 全問正解、お見事です！
quiz-streak = 連続正解 { $days }日（自己最高 { $best }日）
quiz-turnout = { $answered }人中{ $right }人が正解しました。
quiz-no-turnout = 時間内の解答はありませんでした。
quiz-standings = 途中順位
quiz-final-standings = 最終順位
quiz-streaks = 連続正解日数
quiz-seconds = { $seconds }秒
quiz-more-players = ほか{ $count }人
quiz-other-skills = ほか { $count } 項目：{ $least } 以上

## Refusals

quiz-gone = このクイズはもうありません。/quiz で新しく始めてください。
quiz-not-yours = ほかの人のクイズです。/quiz で自分のクイズを始めてください。
quiz-not-racing = 次の問題に進めるのは参加者だけです。
quiz-not-host = 締め切り前に正解を発表できるのは、開始した人だけです。
quiz-already-answered = この問題には解答済みです。
quiz-too-late = この問題は締め切られました。
quiz-answer-first = まだ出題中です。先に解答してください。
quiz-moved-on = すでに先の問題に進んでいます。
quiz-open-question = 出題中のクイズです。まずは自力で解いてみましょう！
quiz-daily-cannot-post = 「チャンネルを見る」「メッセージを送信」「ファイルを添付」の権限があるテキストチャンネルを選んでください。

## Skills

quiz-skill-closed_ron = 門前ロン
quiz-skill-open_ron = 鳴いてのロン
quiz-skill-tsumo = ツモ符
quiz-skill-pinfu_tsumo = 平和ツモ
quiz-skill-open_pinfu = 喰い平和形
quiz-skill-seven_pairs = 七対子
quiz-skill-two_sided_wait = 両面待ち
quiz-skill-edge_wait = 辺張待ち
quiz-skill-closed_wait = 嵌張待ち
quiz-skill-pair_wait = 単騎待ち
quiz-skill-two_pairs_wait = シャンポン待ち
quiz-skill-open_triplet = 明刻
quiz-skill-concealed_triplet = 暗刻
quiz-skill-ron_triplet = ロンで完成した刻子
quiz-skill-terminals = 么九牌
quiz-skill-open_kan = 明槓
quiz-skill-closed_kan = 暗槓
quiz-skill-value_pair = 役牌の雀頭
quiz-skill-guest_wind_pair = オタ風の雀頭
quiz-skill-double_wind = 連風牌の雀頭
quiz-skill-rounding = 符の切り上げ
quiz-skill-readings = 高点法
quiz-skill-dora = ドラ
quiz-skill-red_fives = 赤ドラ
quiz-skill-ura_dora = 裏ドラ
quiz-skill-value_triplets = 役牌
quiz-skill-closed_tsumo = 門前清自摸和
quiz-skill-pinfu = 平和
quiz-skill-patterns = 手役の見極め
quiz-skill-open_value = 喰い下がり
quiz-skill-non_dealer_ron = 子のロンの点数
quiz-skill-non_dealer_tsumo = 子のツモの点数
quiz-skill-dealer_ron = 親のロンの点数
quiz-skill-dealer_tsumo = 親のツモの点数
quiz-skill-limit_hands = 満貫以上
quiz-skill-simple_waits = 1〜2種の待ち
quiz-skill-three_waits = 三面張
quiz-skill-many_waits = 多面張
quiz-skill-reaching_tenpai = 待ちの選択
quiz-skill-one_away = 一向聴の何切る
quiz-skill-two_away = 二向聴の何切る
