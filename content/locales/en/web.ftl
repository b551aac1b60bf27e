### The game in a browser: the guest's menu, the page, and what the host is told.

ui-table-trip = This table's expedition
about-table-trip = The trip that your game master has prepared.
ui-play = Play a campaign
about-play = A whole game of either rulebook. Every choice is saved for this browser.
ui-hint-taps = Tap an option to highlight it, and tap the highlighted one to choose it.

## A phone's buttons. Each holds two lines of ten characters.

pad-why = Why?
pad-help = Help
pad-quit = Leave
pad-roll = Roll
pad-push = Push
pad-faces = Type real dice
pad-sheets = Sheets
pad-messages = Log
pad-pushed-faces = Type a push
pad-type = Type
pad-whole = Full screen

## Notices on the page

page-loading = Opening the game…
page-turn = Turn your phone on its side to play.
page-lost = The connection is lost. The game will go on as soon as it is back.
page-link = This link is wrong, or out of date. Ask your game master for the new one.
page-stopped = Your game master has stopped the server. Your saved games are kept for next time.
page-elsewhere = Your game is now open in another tab.
page-idle = Nothing was pressed for { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }, so your seat was freed. Your saved games are kept.
page-fault = The game met an error and stopped. Your saved games are kept, and your game master has been told.
page-lesson = This link names a lesson that the game does not have.
page-full = The table is full: it has { $guests } { $guests ->
        [one] seat
       *[other] seats
    }. Try again in a few minutes, or ask your game master for more.
page-no-room = There is no room left for guests' saved games. Ask your game master to clear some.
page-cookies = The game needs one cookie, to know which saves are yours. Allow cookies for this page.
page-disk = Your saved games have outgrown their { $mb } MB. Ask your game master for more room, or delete them.
page-delete-for-sure = Delete all your saved games? They cannot be brought back.
page-button-here = Play here
page-button-go-on = Go on
page-button-menu = Open the game
page-button-again = Try again
page-button-delete = Delete my games

## For the host

serve-local = The link works on this computer only. For your table's phones, add --host 0.0.0.0
serve-network = Anyone on this network who has the link can play. It is not encrypted.
serve-other-link = On another of this computer's networks: { $link }
serve-stop = Ctrl+C stops the server.
serve-full = A guest was turned away, because every seat is taken. --guests gives more.
serve-no-room = A guest was turned away, because the guests' saves are at their limit. Delete some from { $folder }, or raise --disk.
serve-fault = A guest's game met an error and stopped. They can go on from their last save.
mistake-cannot-listen = Cannot listen on { $host }, port { $port }: { $reason }. Try another --port or --host.
mistake-no-host = --host is empty. Give 127.0.0.1 for this computer, or 0.0.0.0 for its networks.
