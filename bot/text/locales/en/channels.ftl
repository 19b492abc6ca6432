channel-lacks-permissions = I cannot post in that channel. A manager must give me these permissions there: { $permissions }.
channel-is-locked = I cannot post in that thread, because it is locked.
channel-is-private = I am not in that private thread. @mention me there to add me, then try again.

## As Discord names them

permission-view_channel = View Channel
permission-connect = Connect
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
