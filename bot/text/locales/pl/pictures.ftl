# Napisy na obrazkach. Miejsca jest mało: zbyt długi tekst jest zwężany, a potem ucinany.

picture-to-move = Ruch ma:
picture-turn = Tura { $turn } z { $total }
picture-over = Koniec gry
picture-unclaimed = jeszcze bez smoków
picture-coins = monety
picture-ships = okręty
picture-heads = głowy
picture-missions = misje
picture-reef = rafa
picture-cards = ręka
picture-patterns = wzory
picture-no-reef = brak kart rafy
picture-keep = Zatrzymaj jedną kartę rafy
picture-draw = Dobierz kartę wzoru
picture-deck = talia { $size }

picture-final = Wynik końcowy
picture-standings = Stan gry
picture-so-far = Tura { $turn } z { $total } · tylko jawne dane, bez kart rafy
picture-so-far-own = Tura { $turn } z { $total } · bez cudzych kart rafy
picture-winners = { $count ->
    [one] Wygrywa
   *[other] Wspólne zwycięstwo
}
picture-tie-missions = Równe sumy: wyżej jest, kto ma więcej misji
picture-tie-dragons = Równa siła: zdecydowała liczba smoków na planszy
picture-tie-segments = Równa siła: zdecydowała liczba zakrytych pól
picture-chart = Punkty, tura po turze
picture-opening = Początek gry

picture-legend = Jak czytać planszę
picture-legend-ships = Okręty pirackie
picture-legend-ships-note = Zakryte bierzesz. Płacisz nimi za misje.
picture-legend-gold = Złoto
picture-legend-gold-note = Zakryte daje 1 monetę.
picture-legend-reef = Rafa koralowa
picture-legend-reef-note = Zakryj ją, by wybrać jedną z dwóch kart rafy.
picture-legend-whirlpool = Wir
picture-legend-whirlpool-note = Myto: 2 monety. Odkryte dają punkty królestwa.
picture-legend-current = Prąd morski
picture-legend-current-note = Myto: 2 monety za pole.
picture-legend-mission = Misja
picture-legend-mission-note = Oddaj te okręty, by dostać punkty z karty.
picture-legend-claim = Królestwo
picture-legend-claim-note = Twoje smoki w nim oraz punkty za przewagę.
picture-legend-new = Nowe smoki
picture-legend-new-note = Mają obwódkę, a ostatni białe tło.
picture-legend-heads = Głowy
picture-legend-heads-note = Tyle tur zostało do zagrania.
picture-legend-done = Wykonane misje
picture-legend-done-note = Kto ma ich najwięcej, dostaje 5 punktów.
picture-legal = Wolno
picture-legal-note = Styka się bokiem z wyspą lub cudzym smokiem, a z własnym najwyżej rogiem.
picture-illegal = Nie wolno
picture-illegal-note = Styka się bokiem ze smokiem w tym samym kolorze.

picture-side = Plansza { $board }, strona { $side }
