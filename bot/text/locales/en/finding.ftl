## Queues

play-command-find = Find people to play with, in this server or anywhere
play-command-find-pace = { play-command-new-pace }
play-command-find-length = { play-command-new-length }
play-command-find-players = 3 for three-player mahjong (default: 4)
play-command-find-anywhere = Play by DM with people from any server, who see your global display name
find-title = Finding a game · { $length } · { $players } players
find-in-server = With this server's members, under its rules
find-anywhere = With people from any server, under { $preset } rules
find-strangers =
    The others will see your global display name, **{ $name }**, and never a nickname, a mention or your server.
    You play by DM. No text passes between players, and no server's leaderboard is touched.
find-agree = Join the queue
find-joined = You have joined the queue.
find-waiting = { $count ->
        [one] 1 waiting: only you so far.
       *[other] { $count } waiting, including you.
    }
find-deserter = You have deserted several recent games, so for now you meet only others who have.
find-note = I will DM you when it begins. Anyone waiting may start early, with computers in the free seats. Your place lapses { $when }.
find-start = Start now with computers
find-terms = { $length } · { $players } players
find-wider = Look in every server
find-no-server = A DM belongs to no server. To meet only a server's members, use `/play find` there.
find-found = A table is ready. Your hand comes by DM.
find-asked = Your live game is ready. Can you play now? This closes { $when }.
find-confirm = I am ready
find-ready = You are ready. If the others have not confirmed { $when }, you go back to your place in the queue.
find-left = You have left the queue.
find-lapsed = Too few people came, so your place in the queue has lapsed.
find-missed = You did not confirm your live game in time, so you have left the queue.
find-refused = Your game could not be opened, so you have left the queue. You or the server may have too many games, or its rules have changed.
find-again = Queue again
find-again-in-server = To queue again, use `/play find` in the server.
find-not-waiting = You are no longer in that queue. `/play list` shows your games, and `/play find` queues again.
find-call-over = That table did not fill. You still have your place in the queue.

## Avoiding a player

avoid-button = Avoid a player
avoid-choose = Never match me with…
avoid-ask = { $count ->
        [0] Choose anyone whom you never want to be matched with again. They are not told.
       *[other] You will never be matched with those chosen here. They are not told. Untick a name to undo it.
    }
avoid-nobody = Nobody else in that game can be matched with you.

## Games with no channel

play-command-join = Join a friend's table with its code, and play by DM
play-command-join-code = The code that your friend got from /play new in a DM
dm-one-moment = Taking your place…
dm-needed = I cannot DM you, and this needs DMs. Allow direct messages in the privacy settings of a server that we share, then try again.
dm-held-back = Discord is holding back my DMs for now, and this needs them. Try again later.
dm-share-code = Friends in any server can join with `/play join code:{ $code }`
dm-opened = { $game } is open. Its players see one another's global display names.
dm-joined = You have a seat in { $game }, which is in your DMs. Its players see your global display name.
dm-not-a-code = A code is 8 letters and digits. Your friend gets one from `/play new` in a DM with me.
dm-unknown-code = No open table has that code. Its game may have begun or closed: ask your friend.
dm-no-invites = A DM has nobody to mention. Leave out `invite`, and you get a code to send to your friends.
dm-rematch-offered = You are invited to a rematch.
dm-closed = I cannot DM you, and this game has no channel, so nothing tells you of your turns. Allow my DMs, or keep looking in with `/play hand`.
dm-throttled = Discord is holding back my DMs for now, so keep looking in with `/play hand`.
dm-vote-pause = You are asked to pause this game. `/play pause` agrees.
dm-vote-end = You are asked to end this game with no result. `/play end` agrees.
dm-vote-put = The other players must agree, and have been asked by DM. Play goes on meanwhile.
dm-vote-declined = The others have declined once in this hand. You can ask again in the next.
