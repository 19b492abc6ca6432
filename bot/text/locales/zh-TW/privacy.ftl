privacy-command = 下載或刪除機器人儲存的你的資料
privacy-title = 你的資料
privacy-summary =
    機器人會儲存你的 Discord ID 與顯示名稱、偏好設定、對局與成績、排隊與避開的玩家，以及測驗作答紀錄，不會讀取聊天內容。
    伺服器移除機器人 { $days } 天後，該伺服器的資料會被刪除。
privacy-export = 匯出我的資料
privacy-exported = 這是機器人在所有伺服器中儲存的你的資料。
privacy-erase = 刪除我的資料
privacy-warning = **要刪除你在所有伺服器的資料嗎？此操作無法復原。**
    - 你會離開所有進行中的對局和賽事。
    - 你的偏好設定、測驗紀錄、個人戰績、段位和在私訊中獨自進行的對局會被刪除。
    - 過去的對局與成績會為其他玩家保留，你的座位改為匿名，且無法取回。
privacy-erase-confirm = 確定，全部刪除
privacy-erased = 你的資料已刪除。再次使用機器人時會從頭開始。
privacy-kept = 沒有刪除任何資料。
privacy-traces-remain = 你的資料還沒有全部清除，可能是正在備份。機器人會在六小時內完成，你也可以一分鐘後再試。
privacy-erase-again = 再次刪除
