## Puzzles

puzzle-seat = { $wind }家
puzzle-ask-move = 最善の一手は？
puzzle-ask-discard = 何を切りますか？
puzzle-ask-defence = { $name }がリーチしています。最も安全な牌は？
puzzle-other-moves = リーチ・その他の選択
puzzle-safest = 正解：最も安全な牌です
puzzle-not-safest = より安全な牌：{ $tiles }
puzzle-no-shelter = { $tile }は現物ではなく、スジやカベでも両面待ちを否定しきれません。
puzzle-live-honor = { $tile }は生牌で、シャンポンや単騎に当たるおそれがあります。
puzzle-legend-risk = 選択 · 全員に対する放銃率
puzzle-all = すべての選択肢
puzzle-played = 実戦：{ $move }
puzzle-returns = この問題は次回もう一度出題されます。
puzzle-no-mistakes = 復習するミスはありません。対局が終わって少しすると追加されます。`/play new` で対局するか、`/quiz` の「何切る（最善手）」をどうぞ。
puzzle-solo-only = この問題は一人用です。`mode` と `skill` を外してください。
puzzle-none-found = このルールでは答えの明確な局面が見つかりませんでした。もう一度試すか、別の `rules` を選んでください。

## Ask the channel

poll-ask = みんなに聞く
poll-heading = { $name } からの質問
poll-how = 投票（1回のみ）すると、票数とコンピューターの意見が見られます。
poll-seen = ほかに見えている牌：{ $tiles }
poll-votes = 投票数：{ $count }
poll-opinion = コンピューターの意見
poll-legend = 選択 · 期待値
poll-refresh = 最新の票数
poll-vote-first = 票数を見るには、先に投票してください。
poll-gone = この投票はもうありません。
poll-read-only = このチャンネルには投稿できません。投稿できるチャンネルで聞いてください。
poll-secret = 進行中の対局、出題中のクイズ、または今日の配牌の手牌のようです。終わってから聞いてください。
