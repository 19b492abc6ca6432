guests-title = Guests
guests-me = That's me
guests-imported = Is one of the guests you? Tap **That's me** to claim their results.
guests-which = Which of these guests is you?
guests-manage = Pick a guest to rename, merge, erase or claim.
guests-choose = Choose a name
guests-none = This server has no guests left.
guests-no-others = There is no other guest to merge with.
guests-results =
    { $count ->
        [one] 1 result
       *[other] { $count } results
    }
guests-about = **{ $name }** ({ $results })
guests-claim-hint = These results become yours once a manager or scorekeeper approves.
guests-asked = Your claim is in the channel, for a manager or scorekeeper to approve.
guests-claimed = { $member } says that they are the guest { $guest }. A manager or scorekeeper must approve.
guests-approve = Approve
guests-met = You and that guest both played in result #{ $number }, so you cannot be one person.
guests-claimant-gone = Whoever asked has since erased their data.
guests-gone = That guest has since been claimed, merged or removed.
guests-rename = Rename
guests-new-name = The guest's name
guests-renamed = The guest { $old } is now called { $new }.
guests-name-linked = Results under “{ $name }” go to the member { $member }. Choose another name, or give this guest to them with /results link.
guests-merge = Merge
guests-merge-which = Which guest is the same person as **{ $name }**? The name that you pick stays.
guests-merge-ask = Merge the guest { $guest } into the guest { $into }? Both names will then mean the second.
guests-erase = Erase
guests-erase-ask = Erase the guest { $guest }? Their name and the notes on their games go for good. The scores stay, as an anonymous player's, so nobody's standing changes.
guests-erased = Erased. Messages already posted are not changed.
guests-in-event = That guest is entered in “{ $name }”. Erase them once it has closed.
