# Błędy w zestawie, złożone z części, które wymienia engine/reading/faults.py.

## Miejsca.

set-at = { $place }: { $cause }
set-within = { $place }, { $part }
set-board = plansza { $number }
set-side = strona { $number }
set-row = wiersz { $number }
set-column = kolumna { $number }
set-mission = misja { $number }
set-mission-called = misja { $number } ({ $id })
set-line = wiersz { $line }, kolumna { $column }
set-end = koniec pliku

## Rzeczy, w dopełniaczu liczby mnogiej.

set-boards = plansz
set-sides = stron
set-rows = wierszy
set-missions = misji
set-ships = okrętów

## Czego nazwą może być słowo.

set-colour = kolor okrętu (czerwony, zielony, niebieski lub fioletowy)
set-shape = kształt (np. L3, T4 lub X5)
set-reef-card = karta rafy (np. coins, wild, ships-blue-red lub tail-nw)

## Wartości, w mianowniku.

set-huge = ogromna liczba
set-list = lista
set-list-of = lista { $things }
set-table = tabela
set-table-with = tabela zawierająca { $keys }
set-counts = tabela nazw i liczb
set-number = liczba całkowita od { $least } do { $most }
set-flag = true albo false
set-text = tekst
set-signs = tekst o długości { $count } znaków
set-id = krótki tekst, np. 'M01'
set-at-least = co najmniej { $count }
set-at-most = najwyżej { $count }

## Przyczyny.

set-unreadable = nie da się odczytać pliku ({ $cause })
set-too-large = plik jest większy niż { $size } KB
set-empty = plik jest pusty
set-not-text = to nie jest plik tekstowy: zapisz go jako UTF-8
set-too-deep = liczba poziomów zagnieżdżenia w pliku przekracza { $depth }
set-syntax = { $place }: błąd składni { $format } (opis po angielsku: { $cause })
set-digits = jedna z liczb ma za dużo cyfr
set-newer = format { $version } jest nowszy niż ta wersja bota, która czyta format { $newest }
set-expected = ma tu być { $wanted }, a jest { $value }
set-key-missing = brakuje klucza { $name }
set-key-twice = klucz { $name } podano dwa razy
set-key-mistyped = nieznany klucz { $name }; czy chodzi o { $meant }?
set-key-unknown = nieznany klucz { $name }; dozwolone są tu: { $keys }
set-key-misplaced = ten klucz stoi pod [{ $heading }]; przenieś go nad pierwszy nagłówek
set-count = liczba { $things } musi wynosić { $wanted }, a wynosi { $count }
set-no-such = { $value } to nie { $kind }
set-row-length = liczba znaków w { $value } wynosi { $count }, a nie { $wanted }
set-sign = { $value } nie jest żadnym ze znaków { $signs }
set-too-long = liczba znaków w { $value } przekracza { $most }
set-control = { $value } zawiera znak sterujący
set-id-unnameable = { $value } zawiera spację lub znak niedrukowalny, więc nie da się tego wpisać w ruchu
set-id-twice = misja { $number } ma ten sam identyfikator
set-listed = { $value } to { $piece }, a ta pozycja już jest na liście
set-few-ships = liczba okrętów ({ $count }) jest mniejsza niż możliwa liczba flag na planszach ({ $flags })
set-few-cards = liczba kart o rozmiarze { $size } musi wynosić co najmniej { $least }, a wynosi { $count }
set-more = błędów jest więcej niż { $count }
