cli-mjai = MJAI の対戦環境で CPU として打ちます。1 行ごとにイベントの JSON 配列を読み、行動を 1 行で返します。
mjai-level = CPU の強さ。
mjai-name = サーバーの hello に応えて参加するときの名前。
mjai-room = サーバーの hello に応えて参加するルーム。
mjai-bad-line = { $line } 行目：{ $reason }
mjai-no-seat = 自分の手牌が分かりません。start_game の "id" で席を指定し、start_kyoku でその席の配牌を渡してください。
mjai-no-move = このルールでは、ここで可能な操作がありません。--rules と --set が対戦環境と合っているか確認してください。
