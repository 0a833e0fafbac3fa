# A player's games.

games-none = You are in no game just now. `/dragons new` opens one.
games-yours = ▶️ { $link } · **your turn**, which began { $since }
games-theirs = ⏳ { $link } · waiting for { $name }, whose turn began { $since }
games-minded = 🤖 { $link } · the computer has your seat. To return, press **Play**, then **Take my seat back**.
games-lobby = 🪑 { $link } · waiting to start
games-standing = Turn { $turn } of { $total } · { $place }, with { $own } to the best rival's { $rival }
games-with-reef = (counting your reef cards)
games-waiting = There is no game in this channel, but { $count ->
    [one] this one waits
   *[other] these wait
} for you:
games-next-elsewhere = It is your turn in another server too: { $link }
