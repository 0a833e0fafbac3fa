# Zaproszenia, otwarte stoły i moderatorzy.

command-admin = smoki-admin
command-admin-about = Organizuj gry w Smoki z głębin na tym serwerze

refusal-server-managers-only = Do tego trzeba mieć uprawnienie „Zarządzanie kanałami” na całym serwerze, nadane przez jedną z ról.
