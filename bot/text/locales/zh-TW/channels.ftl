channel-lacks-permissions = 我無法在那個頻道發訊息。請管理員在該頻道給我這些權限：{ $permissions }。
channel-is-locked = 那個討論串已鎖定，我無法發訊息。
channel-is-private = 我不在那個私人討論串裡。請先在裡面 @提及我，再試一次。

## As Discord names them

permission-view_channel = 檢視頻道
permission-connect = 連接
permission-send_messages = 傳送訊息
permission-send_messages_in_threads = 在討論串中傳送訊息
permission-embed_links = 嵌入連結
permission-attach_files = 附加檔案
