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
