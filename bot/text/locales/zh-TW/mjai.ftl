cli-mjai = 以電腦玩家的身分參加 MJAI 對戰。每行讀入一個 JSON 事件陣列，每行回覆一個動作。
mjai-level = 電腦的強度。
mjai-name = 伺服器送來 hello 時，用來加入的名字。
mjai-room = 伺服器送來 hello 時，要加入的房間。
mjai-bad-line = 第 { $line } 行：{ $reason }
mjai-no-seat = 無法判斷哪一副是我的手牌。請在 start_game 以 "id" 指定座位，並在 start_kyoku 給出該座位的手牌。
mjai-no-move = 依我的規則，這裡沒有合法的動作。請確認 --rules 和 --set 與對戰環境一致。
