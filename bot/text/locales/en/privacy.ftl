privacy-command = Download or erase what the bot stores about you
privacy-title = Your data
privacy-summary =
    The bot stores your Discord id and display name, your preferences, your games and results, your place in a queue and whom you avoid, and your quiz answers. It does not read the chat.
    A server's data is deleted { $days } days after it removes the bot.
privacy-export = Export my data
privacy-exported = This is what the bot stores about you, in every server.
privacy-erase = Erase my data
privacy-warning = **Erase your data in every server? This cannot be undone.**
    - You leave any game or event that you are playing in.
    - Your preferences, your quiz record, your statistics, your rank and the games that you played alone in DMs are deleted.
    - Your past games and results stay for the other players, with your seat anonymous. You cannot get them back.
privacy-erase-confirm = Yes, erase everything
privacy-erased = Your data is erased. If you use the bot again, you start afresh.
privacy-kept = Nothing was erased.
privacy-traces-remain = Your data is not all erased yet, probably because the bot's files are being backed up. The bot will finish within six hours, or you can try again in a minute.
privacy-erase-again = Erase again
