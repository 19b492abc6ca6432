channel-lacks-permissions = 我無法在那個頻道發訊息。請管理員在該頻道給我這些權限：{ $permissions }。
channel-is-locked = 那個討論串已鎖定，我無法發訊息。
channel-is-private = 我不在那個私人討論串裡。請先在裡面 @提及我，再試一次。
doctor-quarantined = Discord 已隔離此機器人（錯誤 20026，最近一次出現於 { $day }），因此它無法私訊新使用者，也無法加入伺服器。請到 https://dis.gd/contact 申訴。成功私訊新使用者後，此提示就會消失。

## As Discord names them

permission-view_channel = 檢視頻道
permission-connect = 連接
permission-send_messages = 傳送訊息
permission-send_messages_in_threads = 在討論串中傳送訊息
permission-embed_links = 嵌入連結
permission-attach_files = 附加檔案
