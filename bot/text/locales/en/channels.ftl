channel-lacks-permissions = I cannot post in that channel. A manager must give me these permissions there: { $permissions }.
channel-is-locked = I cannot post in that thread, because it is locked.
channel-is-private = I am not in that private thread. @mention me there to add me, then try again.
doctor-quarantined = Discord has quarantined the bot (error 20026, last seen on { $day }), so it can DM nobody new and join no server. Appeal at https://dis.gd/contact. This clears when a first DM gets through.

## As Discord names them

permission-view_channel = View Channel
permission-connect = Connect
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
