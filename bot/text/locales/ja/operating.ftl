## The terminal

cli-tenbou = Discord とターミナルで使えるリーチ麻雀。コマンドを省くとボットを起動します。
cli-rules = プリセット：classic、tenhou、majsoul、mleague、wrc、ema のいずれか。
cli-set = ルール項目を1つ変更します。繰り返し指定できます。

## The database file

database-in-use = 別の Tenbou が { $path } を使用中です。先に停止するか、TENBOU_DATABASE に別のファイルを指定してください。
database-missing = { $path } にデータベースがありません。初回起動時に TENBOU_DATABASE の場所へ作成されます。
database-unusable = データベース { $path } を使用できません：{ $cause }
database-foreign = { $path } は別のプログラムのデータベースなので、変更していません。TENBOU_DATABASE に別のファイルを指定してください。
database-newer = { $path } は新しい Tenbou のものです（形式 { $version }、この版は { $known } まで対応）。変更はしていません。Tenbou を更新するか、バックアップを復元してください。
database-older = { $path } は古い Tenbou のものです。ボットを一度起動すると、バックアップを取ってから更新されます。
sqlite-too-old = この Python の SQLite は { $version } ですが、Tenbou には { $needed } 以降が必要です。システムの SQLite を更新するか、新しい Python を入れて scripts/setup を実行してください。

## Running

cli-run = ボットを起動します。
config-unreadable = .env ファイルを読み込めません。このユーザーが開ける UTF-8 のテキストにしてください。（{ $cause }）
config-shards = TENBOU_SHARDS には「{ $value }」ではなく1以上の整数を指定してください。
run-no-token =
    Tenbou には Discord ボットのトークンが必要です。

      1. https://discord.com/developers/applications を開き、New Application を選びます。
      2. Bot ページで Reset Token を選び、トークンをコピーします。
      3. このフォルダーに .env ファイルを作り、DISCORD_TOKEN=トークン と書きます。
      4. もう一度実行し、表示される招待リンクを開きます。

    次のコマンドはトークンなしで使えます：

      tenbou score "234m567p2388s111z ron 4s riichi"
      tenbou play
      tenbou quiz
      tenbou --help
run-bad-token = DISCORD_TOKEN は Discord で使えないトークンです。アプリケーションの Bot ページで Reset Token を選び、新しいトークンだけを貼り付けてください。
run-needs-shards = 参加サーバー数に対してシャードが足りません。TENBOU_SHARDS を1,000サーバーにつき1に設定してください。
run-unreachable = Discord に接続できませんでした：{ $cause }

## Backups

cli-backup = データベースを FILE にコピーします。ボットの稼働中でも安全です。
backup-done = { $path } にバックアップしました
backup-failed = { $path } に書き込めませんでした：{ $cause }
backup-onto-itself = { $path } はデータベース自身のファイルです。別のファイルを指定してください。
cli-restore = データベースをバックアップ FILE で置き換え、その後に消去された人をもう一度消去します。先にボットを止めてください。
restore-done = { $path } を { $database } に復元しました。その後に消去された人は消去されたままです。
restore-older = 古い形式のファイルです。作成したバージョンを起動するか、このバージョンを起動して更新してください。
restore-missing = { $path } にバックアップがありません。何も変更していません。
restore-foreign = { $path } は Tenbou のバックアップではありません。何も変更していません。
restore-damaged = { $path } は壊れているため、何も変更していません。別のバックアップを試してください。({ $cause })
restore-in-use = 別のプログラムが { $path } を開いているため、何も変更していません。閉じてからやり直してください。

## The doctor

cli-doctor = 設定、データベース、同梱ファイルを点検します。
doctor-pass = 正常  { $finding }
doctor-fail = 問題  { $finding }
doctor-token = DISCORD_TOKENは設定済みです。--online を付けるとDiscordで試します。
doctor-no-token = DISCORD_TOKEN が未設定です。tenbou を実行すると手順が表示されます。
doctor-database = データベース { $path } に異常はありません（形式 { $version }、最新は { $known }）。
doctor-new-database = データベースは { $path } に作成されます。
doctor-unwritable = このユーザーは { $path } に書き込めません。フォルダーの権限か TENBOU_DATABASE を変更してください。
doctor-assets = 牌の画像と4つの言語を読み込めます。
doctor-broken-assets = 同梱ファイルが欠けているか壊れています。Tenbou を入れ直してください。（{ $cause }）

## The doctor, online

cli-doctor-online = トークン、インストール設定、コマンド、絵文字をDiscordにも確認します。
cli-doctor-channel = このチャンネルでテスト用の卓を送信・編集・削除します。
cli-doctor-user = このユーザー（自分など）へのテストDMを送信・編集・削除します。
doctor-needs-online = --channel と --user はDiscordに接続するため、--online が必要です。
doctor-call-failed = Discordへの呼び出しに失敗しました：{ $cause }
doctor-logged-in = Discordはトークンを { $name } として受け付けました。
doctor-no-endpoint = コマンドとボタン操作はボットに届きます。
doctor-endpoint-set = コマンドがWebアドレスに送られ、ボットに届きません。General Information ページの Interactions Endpoint URL を空にしてください。
doctor-code-grant = 招待してもボットが追加されません。Bot ページの Requires OAuth2 Code Grant をオフにしてください。
doctor-no-guild-install = サーバーにボットを追加できません。Installation ページで Guild Install にチェックを入れてください。
doctor-install-lacks = 「アプリを追加」で入れたボットは対局を進められません。Installation ページの Default Install Settings（Guild Install）に追加してください：{ $missing }
doctor-guild-install = サーバーにボットを追加できます：{ $link }
doctor-no-user-install = /score などが対応している個人用インストールが使えません。Installation ページで User Install にチェックを入れてください。
doctor-user-install = 個人用にもインストールできます。
doctor-commands = { $count }個のコマンドがすべてDiscordに登録されています。
doctor-commands-differ = Discordのコマンドがこのバージョンと違います：{ $commands }。ボットを起動（再起動）すると登録されます。
doctor-emojis = 牌の絵文字{ $total }個がすべてDiscordにあります。
doctor-emojis-missing = 牌の絵文字{ $total }個のうち{ $count }個がないため、ボタンに絵が付きません。ボットが起動時に登録し、失敗すればログに出ます。
doctor-test-message = ボットの運用者によるテストです。自動で削除されます。
doctor-channel = チャンネルで卓を送信・編集・削除できました。
doctor-channel-refuses = チャンネルに卓を送れません（{ $cause }）。ID、ボットがサーバーにいること、次の権限を確認してください：{ $needed }
doctor-dm = DMを送信・編集・削除できました。
doctor-dm-refused = DMを送れません（{ $cause }）。ID、相手がボットと同じサーバーにいること、そのサーバーからのDMを許可していることを確認してください。
permission-create_public_threads = 公開スレッドの作成
