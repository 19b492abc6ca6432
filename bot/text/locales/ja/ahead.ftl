ahead-button = 先打ち
ahead-explained = ⏩ **先打ち**を押すと次のツモがいま見られ、数巡ぶんをまとめて選べます。選んだ手は順番が来るまで誰にも見えません。危険な動きがあれば止まり、他家が鳴いたら自分でも止められます。
ahead-question = ⏩ **先打ち { $turn }/{ $turns }：次のツモは{ $tile }です。**
ahead-done = 先打ちしました：{ $move }。
ahead-all-set = **いまはここまでです。** 出番が来たらお知らせします。
ahead-planned = ⏩ 先打ち済み：{ $turns }
ahead-mark = 鳴くか確認してほしい牌
ahead-marked = 鳴きの確認：{ $tiles }だけ。ロンは見逃しません。
ahead-none-marked = 予約していない牌は鳴きません。ロンは見逃しません。
ahead-cannot-mark = DM が届かないため鳴きません。ロンは見逃しません。
ahead-asked = 確認するのは{ $calls }とロンです。
ahead-asked-and-marked = 確認するのは{ $tiles }、{ $calls }、ロンです。
ahead-calls-tenpai = 役ありテンパイの鳴き
ahead-calls-progress = 手が進む鳴き
ahead-may-call = 鳴くかも
ahead-no-further = いまはこれ以上先打ちできません。出番が来たらお知らせします。

## Choosing again

ahead-stop = 止める
ahead-keep = そのまま
ahead-kept = 先打ちをそのまま続けます。
ahead-stopped = ⏸️ 止めた先打ち：{ $turns }
ahead-plays-safe = それまではツモ和了と安全牌だけ進めます。
ahead-reopened-riichi = ↩️ リーチが入りました。選び直してください。
ahead-reopened-kan = ↩️ カンが入りました。選び直してください。
ahead-reopened-melds = ↩️ 2副露以上の人がいます。選び直してください。
ahead-reopened-han = ↩️ 副露で3翻以上見えている人がいます。選び直してください。
ahead-reopened-own_stop = ↩️ 先打ちを止めました。選び直してください。
ahead-reopened-own_call = ↩️ あなたが鳴きました。選び直してください。
ahead-reopened-passed_ron = ↩️ ロンを見逃しました。選び直してください。
ahead-reopened-choices_changed = ↩️ その手番の選択肢が変わりました。選び直してください。
ahead-reopened-tile_taken = ↩️ 見ていたツモ牌が、山の尽きた人に回りました。選び直してください。

## Refusals

ahead-is-off = この対局は先打ちなしで始まっています。
ahead-has-no-queue = この対局に打牌予約はありません。ツモを見てから選べる「先打ち」を使ってください。
ahead-not-a-choice = そのツモではその手は選べません。`/play hand` で確認できます。
ahead-mark-what = 鳴きたい牌を指定してください（例：`予約 5z 3m`）。`解除` ですべて外します。
ahead-cannot-stop = 止められるのは、先打ちのあとに他家が鳴き、その後まだ新しいツモを見ていないときだけです。
ahead-nothing-to-stop = 止める先打ちがありません。
ahead-nothing-to-keep = いま続けられる先打ちはありません。`/play hand` で状況を確認できます。
ahead-calls-ordered = 鳴きについての設定が優先されます。`/play orders` で変更できます。
