# Panel tury.

status-yours = { $name }, **twoja tura** · tura { $turn } z { $total }
status-theirs = Tura { $turn } z { $total }: ruch ma { $name }, tura zaczęła się { $since }.
status-over = Gra się skończyła.

hand = Twoje karty: **{ $cards }** · { $coins } · { $ships }
hand-reef = Twoje karty rafy: { $cards }

panel-hint =
    💡 Kładź przy wyspie lub rywalu.
    💡 Okrętami płacisz za misje.
    💡 Każdy ruch najpierw zobaczysz.
panel-last-dragon = ❗ **To twój ostatni smok.**
panel-try = Tymczasem możesz przymierzać smoki i zapisać jeden ruch jako plan.
panel-plan = 📌 Twój plan:
panel-plan-spoilt = 📌 Twój plan nie jest już możliwy.
panel-plan-saved = 📌 Plan zapisany: { $cells }. Twoja tura otworzy się na nim, jeśli nadal będzie możliwy.
panel-no-heads = Wszystkie twoje smoki są już zagrane.
panel-no-room = Żadna z twoich kart nigdzie nie pasuje: smok musi stykać się z wyspą lub cudzym smokiem, a nie z twoim.
panel-priced-out = Wszędzie, gdzie pasują twoje karty, myto jest wyższe, niż możesz zapłacić.
panel-must-pass = W tej turze więc pasujesz, co daje monety i nową kartę.
panel-column = Kolumna **{ $name }**: które pole ma zakryć twój smok?
panel-reef = **Teraz: zatrzymaj jedną kartę rafy.**
panel-mission = **Teraz: wykonaj misję** albo ją pomiń i zachowaj okręty.
panel-pay = **Płacisz: { $mission }.** Liczba sposobów: { $count }, w każdym: { $part }.
panel-draw = **Teraz: dobierz kartę wzoru.**
panel-done = ✅ Tura zakończona. { $story }
panel-taken-back = ↩️ Ruch cofnięty.
panel-minded = Na twoim miejscu gra komputer. Możesz je odzyskać w każdej chwili.

preview-title = **{ $cells }** · { $card }{ $count ->
    [1] {""}
   *[other] {" "}· { $number } z { $count }
}
preview-gains = ⛵ Łup: { $gains }.
preview-mission = 📜 Pozwala wykonać misję: { $mission }.
preview-kingdom = { $kingdom }: { $old } → { $new }, { $points }
preview-kingdom-same = { $kingdom }: nadal { $new }{ $change ->
    [0] {""}
   *[other] , { $points }
}
preview-pass = **Pas:** nie kładziesz smoka, oddajesz głowę i kartę **{ $card }**, bierzesz { $coins } monety.
place = { $place ->
    [1] 1. miejsce
    [2] 2. miejsce
    [3] 3. miejsce
    [4] 4. miejsce
    [5] 5. miejsce
   *[0] bez miejsca
}

menu-haul = Co chcesz zdobyć?
menu-column = …albo według pola: wybierz kolumnę
menu-row = Wybierz pole
menu-placement = Wybierz ułożenie
menu-payment = Zapłać inaczej…
menu-payment-whole = Wybierz zapłatę
menu-payment-part = Wybierz, czym chcesz zapłacić
menu-which = O co chodzi?
menu-earlier = ◀ Wcześniejsze
menu-later = Późniejsze ▶
menu-more = Więcej ▶
column = Kolumna { $name }
deck = Talia { $size }
haul-ways = { $count } { $count ->
    [one] ułożenie
    [few] ułożenia
   *[many] ułożeń
}
haul-mission = Misja: { $prize }
placement-note = { $haul } · królestwa { $kingdoms } · dla sąsiadów { $paid }
payment-note = Oddajesz { points } · { $mission }
payment-ways = Liczba sposobów zapłaty: { $count }

ask-which = To pasuje do kilku ruchów albo jest tylko częścią ruchu. O który chodzi?
ask-which-of-many = Pasujących ruchów: { $count }. Wybierz jeden z najlepszych albo wpisz więcej.

button-play = Graj
button-confirm = Potwierdź
button-back = Wstecz
button-take-back = Cofnij ruch
button-pass = Pasuj
button-pass-instead = Oddaj inną: { $card }
button-mission = { $prize } · koszt: { $payment }
button-skip = Pomiń
button-plan = Zapisz jako plan
button-drop-plan = Porzuć plan
button-seat-back = Odzyskaj miejsce

# Pozycja opisana słowami.

position-sea = Morze ma kolumny od A do O (od lewej) i rzędy od 1 do 15 (od góry). Wyspa to { $island }. Reszta rzędu 8 i kolumny H to prąd morski, który dzieli cztery królestwa. Pola niewymienione niżej to otwarta woda.
position-ships = Okręty, kolor { $colour }: { $cells }.
position-gold = Złoto: { $cells }.
position-reefs = Rafy: { $cells }.
position-whirlpools = Wiry: { $cells }.
position-player = { $name }: { $coins }; { $ships }; pozostałe głowy: { $heads }; misje: { $missions }, za { $points }; rozmiary kart: { $sizes }; karty rafy: { $reef }. Smoki: { $dragons }.
position-kingdom = { $kingdom }, odkryte wiry: { $whirlpools }. { $claims }.
position-claim = { $name }: siła { $dragons }, { points }
position-unclaimed = Jeszcze bez smoków
position-mission = Misja { $id }: { $mission }.
position-market = Odkryte karty: { $cards }.
position-hand = Twoje karty: { $cards }.
position-shape = { $name }, w kształcie { $cells }

alt-board = Plansza gry Smoki z głębin. Rozegrane tury: { $turn } z { $total }.
alt-private = Plansza i twoje karty.
alt-ghost = Plansza z twoim smokiem przymierzonym na { $cells }.
alt-in-words = Całą pozycję słowami podaje /smoki plansza tekst:True.
alt-legend = Wygląd każdego elementu planszy oraz jedno dozwolone i jedno niedozwolone ułożenie.
alt-replay = Gra tura po turze, z wykresem punktacji.
