# A set's faults, put together from the parts that engine/reading/faults.py lists. The engine's English is the same.

## Places.

set-at = { $place }: { $cause }
set-within = { $place }, { $part }
set-board = board { $number }
set-side = side { $number }
set-row = row { $number }
set-column = column { $number }
set-mission = mission { $number }
set-mission-called = mission { $number } ({ $id })
set-line = line { $line }, column { $column }
set-end = end of document

## Things, in the plural.

set-boards = boards
set-sides = sides
set-rows = rows
set-missions = missions
set-ships = ships

## What a name may be of.

set-colour = ship colour (red, green, blue or purple)
set-shape = shape (such as L3, T4 or X5)
set-reef-card = reef card (such as coins, wild, ships-blue-red or tail-nw)

## Values.

set-huge = a huge number
set-list = a list
set-list-of = a list of { $things }
set-table = a table
set-table-with = a table with { $keys }
set-counts = a table of names and counts
set-number = a whole number from { $least } to { $most }
set-flag = true or false
set-text = a text
set-signs = a text of { $count } signs
set-id = a short text such as 'M01'
set-at-least = at least { $count }
set-at-most = at most { $count }

## Causes.

set-unreadable = the file can't be read ({ $cause })
set-too-large = the file is larger than { $size } KB
set-empty = the file is empty
set-not-text = the file is not text: save it as UTF-8
set-too-deep = the file is nested more than { $depth } levels deep
set-syntax = not valid { $format }: { $cause } (at { $place })
set-digits = a number has too many digits
set-newer = format { $version } is newer than this release, which reads format { $newest }
set-expected = expected { $wanted }, not { $value }
set-key-missing = the key { $name } is missing
set-key-twice = the key { $name } is given twice
set-key-mistyped = unknown key { $name }; did you mean { $meant }?
set-key-unknown = unknown key { $name }; the keys here are { $keys }
set-key-misplaced = it stands under [{ $heading }]; move it above the first heading
set-count = the number of { $things } must be { $wanted }, not { $count }
set-no-such = { $value } is no { $kind }
set-row-length = { $value } has { $count } signs, not { $wanted }
set-sign = { $value } is none of the signs { $signs }
set-too-long = { $value } is longer than { $most } characters
set-control = { $value } has a control character
set-id-unnameable = { $value } has a space or an unprintable character, so no move could name it
set-id-twice = mission { $number } has the same id
set-listed = { $value } is { $piece }, which is listed already
set-few-ships = { $count } ships are too few for boards with up to { $flags } flags
set-few-cards = the cards of size { $size } must be at least { $least }, not { $count }
set-more = there are more faults than these { $count }
