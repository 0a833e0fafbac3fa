# Typed moves.

## Autocomplete labels: the move itself, which must read back as that move, and then a note on it.

typed-pass = Pass: { $card }
typed-pass-note = take { $coins }, place no dragon
typed-keep = Keep: { $card }
typed-keep-coins-note = pays tolls, or { $points } at the end
typed-keep-wild-note = any one ship, or { $points } at the end
typed-keep-ships-note = both ships, or { $points } at the end
typed-keep-tail-note = one more dragon there at the final count
typed-mission = Mission { $id }: pay { $payment }
typed-mission-note = { $prize }
typed-short-card = [{ $first }+{ $second }]
typed-skip = Skip
typed-skip-note = no mission this turn
typed-draw = Draw: { $card }
typed-draw-note = face up, { $size } cells
typed-draw-deck = Draw: deck { $size }
typed-draw-deck-note = face down, { $size } cells

## What players may type besides the names of things, separated by commas.

typed-words-place = place, put, play
typed-words-pass = pass, discard
typed-words-keep = keep
typed-words-mission = mission, missions, complete
typed-words-skip = skip, no, nope, none, no mission, skip mission
typed-words-draw = draw
typed-words-pay = pay, spend
typed-words-back = take back, take it back, take that back, takeback, undo, oops undo, undo last, undo my last, undo the last, revert, go back, back
typed-words-then = then, afterwards, next
typed-words-not = not, don't, dont, never, without, except, instead, but
typed-words-deck = deck, top, blind, face down, facedown, pile, hidden, random
typed-words-face-up = face up, faceup, open, visible, shown, market, table
typed-words-card = card, cards
typed-words-ship = ship, ships
typed-words-gold = gold
typed-words-reef = reef, reefs, coral
typed-words-tail = tail, tails
typed-words-points = point, points, pts
typed-words-coins = coin, coins, four coins, money
typed-words-wild = wilds, wildcard
typed-words-red = reds
typed-words-green = greens
typed-words-blue = blues
typed-words-purple = purples, violet
typed-words-range = to, through, thru, till, until
# Never a word that could change what a move means.
typed-words-filler =
    the, a, an, my, it, this, that, and, with, using, for, of, from, on, at, size, cell, cells, dragon, dragons, move, turn,
    take, choose, pick, get, grab, want, I'll, I'd like, let's, please, pls, thanks

# From one upwards, parted by semicolons.
typed-numbers = one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve
