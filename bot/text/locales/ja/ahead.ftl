ahead-button = 先打ち
ahead-explained = ⏩ **先打ち**を押すと次のツモがいま見られ、数巡ぶんをまとめて選べます。選んだ手は順番が来るまで誰にも見えず、リーチ・カン・3副露が入れば選び直せます。
ahead-question = ⏩ **先打ち { $turn }/{ $turns }：次のツモは{ $tile }です。** どうしますか？
ahead-done = 先打ちしました：{ $move }。
ahead-all-set = **いまはここまでです。** 出番が来たらお知らせします。
ahead-planned = ⏩ 先打ち済み（まだ場には出ていません）：{ $turns }
ahead-mark = 鳴くか確認してほしい牌
ahead-marked = 先打ち中に鳴きを確認するのは{ $tiles }だけです。ロンは見逃しません。
ahead-none-marked = 先打ち中は、予約していない牌は鳴きません。ロンは見逃しません。
ahead-no-further = いまはこれ以上先打ちできません。出番が来たらお知らせします。

## Choosing again

ahead-reopened-riichi = ↩️ リーチが入りました。先打ちを選び直してください。
ahead-reopened-kan = ↩️ カンが入りました。先打ちを選び直してください。
ahead-reopened-third_meld = ↩️ 3副露した人がいます。先打ちを選び直してください。
ahead-reopened-own_call = ↩️ あなたが鳴きました。先打ちを選び直してください。
ahead-reopened-passed_ron = ↩️ ロンを見逃しました。先打ちを選び直してください。
ahead-reopened-choices_changed = ↩️ その手番の選択肢が変わりました。先打ちを選び直してください。
ahead-reopened-tile_taken = ↩️ 見ていたツモ牌が、山の尽きた人に回りました。先打ちを選び直してください。

## Refusals

ahead-is-off = この対局は先打ちなしで始まっています。
ahead-has-no-queue = この対局に打牌予約はありません。ツモを見てから選べる「先打ち」を使ってください。
ahead-not-a-choice = そのツモではその手は選べません。`/play hand` で確認できます。
ahead-mark-what = 鳴きたい牌を指定してください（例：`予約 5z 3m`）。`解除` ですべて外します。
