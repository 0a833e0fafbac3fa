# Practice games.

command-practice = practice
command-practice-about = Play a private game against the computer, with hints, or go on with yours
option-practice-level = level
option-practice-level-about = Start a new game against this level (default: casual)
option-practice-players = players
option-practice-players-about = Start a new game with this many players, you included (default: 2)

practice-about = Only you see this game. `/dragons practice` brings it back.
practice-thinking = ⏳ { $name } is thinking…
practice-hint = 💡 **Hint:** { $text }
practice-undone = ↩️ Undone.
practice-held = You have a practice game against { $rival }, at turn { $turn } of { $total }.
practice-held-over = You have a finished practice game against { $rival }, which you can still review.
practice-replace = A new one, for { $count } players against { $rival }, would **delete it for good**.
practice-new = **A new practice game.** Choose how many play, then the level.
practice-new-over = ❗ It replaces your finished game and its review.
practice-players = { $count } players

button-practice = Practice game
button-practice-new = New game
button-practice-keep = Back to that game
button-practice-replace = Delete it and start anew
button-hint = Hint
button-undo = Undo
menu-practice-players = How many players?
menu-practice-level = Start against…
look-words = The position in words
look-turns = The turns so far
look-practice-new = A new game
alt-in-words-practice = The panel's menu “Look at…” has the whole position in words.

refusal-practice-only = That is only for a practice game, which `/dragons practice` starts.
refusal-not-in-practice = That can't be done in a practice game or a lesson.
refusal-practice-players = A game takes { $least } to { $most } players.
refusal-nothing-to-undo = There is nothing that can be undone.
