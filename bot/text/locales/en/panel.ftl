# The turn panel.

status-yours = { $name }, **your turn** · turn { $turn } of { $total }
status-theirs = Turn { $turn } of { $total }: waiting for { $name }, whose turn began { $since }.
status-over = The game is over.

hand = Your cards: **{ $cards }** · { $coins } · { $ships }
hand-reef = Your reef cards: { $cards }

panel-hint =
    💡 Build beside the island or a rival.
    💡 Cover ships: they pay for missions.
    💡 You see each move before it counts.
panel-last-dragon = ❗ **This is your last dragon.**
panel-try = Meanwhile you can try placements, and save one as your plan.
panel-plan = 📌 Your plan:
panel-plan-spoilt = 📌 Your plan is no longer possible.
panel-plan-saved = 📌 Plan saved: { $cells }. Your turn will open on it, if it is still possible.
panel-no-heads = You have played all your dragons.
panel-no-room = Neither of your cards fits anywhere: a dragon must touch the island or a rival's dragon, and none of your own.
panel-priced-out = Wherever your cards fit, the toll is more than you can pay.
panel-must-pass = So this turn you pass, which gives you coins and a new card.
panel-column = Column **{ $name }**: which cell should your dragon cover?
panel-reef = **Next: keep one reef card.**
panel-mission = **Next: complete a mission,** or skip and keep your ships.
panel-pay = **Paying { $mission }.** Ways to pay: { $count }, all with: { $part }.
panel-draw = **Next: draw a pattern card.**
panel-done = ✅ Turn done. { $story }
panel-taken-back = ↩️ Taken back.
panel-minded = The computer is playing your seat. You can take it back whenever you like.

preview-title = **{ $cells }** · { $card }{ $count ->
    [1] {""}
   *[other] {" "}· { $number } of { $count }
}
preview-gains = ⛵ Haul: { $gains }.
preview-mission = 📜 Lets you complete: { $mission }.
preview-kingdom = { $kingdom }: { $old } to { $new }, { $points }
preview-kingdom-same = { $kingdom }: still { $new }{ $change ->
    [0] {""}
   *[other] , { $points }
}
preview-pass = **Pass:** place no dragon, give up a head and the **{ $card }** card, and take { $coins } coins.
place = { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
   *[0] unplaced
}

menu-haul = What do you want to take?
menu-column = …or go by cell: choose a column
menu-row = Choose a cell
menu-placement = Choose a placement
menu-payment = Pay another way…
menu-payment-whole = Choose the payment
menu-payment-part = Choose something to pay with
menu-which = Which one?
menu-earlier = ◀ Earlier
menu-later = Later ▶
menu-more = More ▶
column = Column { $name }
deck = Deck { $size }
haul-ways = { $count ->
    [one] 1 placement
   *[other] { $count } placements
}
haul-mission = Mission: { $prize }
placement-note = { $haul } · kingdoms { $kingdoms } · to neighbours { $paid }
payment-note = Gives up { points } · { $mission }
payment-ways = Ways to pay: { $count }

ask-which = That could mean more than one move, or is only part of one. Which do you mean?
ask-which-of-many = That could mean { $count } moves. Choose one of the best, or type more of it.

button-play = Play
button-confirm = Confirm
button-back = Back
button-take-back = Take back
button-pass = Pass
button-pass-instead = Give up the { $card } instead
button-mission = { $prize }: pay { $payment }
button-skip = Skip
button-plan = Save as plan
button-drop-plan = Drop the plan
button-seat-back = Take my seat back

# The position in words.

position-sea = The sea has columns A to O from the left and rows 1 to 15 from the top. The island is { $island }. The rest of row 8 and column H is current, which parts the four kingdoms. Cells not named below are open water.
position-ships = Ships, { $colour }: { $cells }.
position-gold = Gold: { $cells }.
position-reefs = Reefs: { $cells }.
position-whirlpools = Whirlpools: { $cells }.
position-player = { $name }: { $coins }; { $ships }; heads left: { $heads }; missions: { $missions }, for { $points }; card sizes: { $sizes }; reef cards: { $reef }. Dragons: { $dragons }.
position-kingdom = { $kingdom }, open whirlpools: { $whirlpools }. { $claims }.
position-claim = { $name } has { $dragons } there, for { points }
position-unclaimed = No dragons yet
position-mission = Mission { $id }: { $mission }.
position-market = Face-up cards: { $cards }.
position-hand = Your cards: { $cards }.
position-shape = { $name }, shaped like { $cells }

alt-board = The Sea Dragons board after { $turn } of { $total } turns.
alt-private = The board, with your cards.
alt-ghost = The board, with your dragon tried on { $cells }.
alt-in-words = For the whole position in words, use /dragons board text:True.
alt-legend = What each thing on the board looks like, with one legal and one illegal placement.
alt-replay = The game turn by turn, with a chart of the standings.
