channel-lacks-permissions = 我无法在那个频道发消息。请管理员在该频道给我这些权限：{ $permissions }。
channel-is-locked = 那个子区已锁定，我无法发消息。
channel-is-private = 我不在那个私密子区里。请先在里面 @提及我，再试一次。

## As Discord names them

permission-view_channel = 查看频道
permission-connect = 连接
permission-send_messages = 发送消息
permission-send_messages_in_threads = 在子区内发送消息
permission-embed_links = 嵌入链接
permission-attach_files = 添加附件
