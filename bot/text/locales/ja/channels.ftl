channel-lacks-permissions = そのチャンネルには投稿できません。管理者に次の権限を付けてもらってください：{ $permissions }。
channel-is-locked = そのスレッドはロックされているため投稿できません。
channel-is-private = そのプライベートスレッドに参加していません。スレッド内で @メンションして追加してから、もう一度お試しください。
doctor-quarantined = Discord がこのボットを隔離しています（エラー 20026、最終確認 { $day }）。新しい相手への DM とサーバーへの参加ができません。https://dis.gd/contact から異議を申し立ててください。新しい相手に DM が届くと、この表示は消えます。

## As Discord names them

permission-view_channel = チャンネルを見る
permission-connect = 接続
permission-send_messages = メッセージを送信
permission-send_messages_in_threads = スレッドでメッセージを送信
permission-embed_links = 埋め込みリンク
permission-attach_files = ファイルを添付
