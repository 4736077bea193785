"""A friend sits down while the host is elsewhere on the site, and the table waits and calls."""


def test_the_host_is_called_to_a_live_table_that_waits(pair):
    host, friend = (person.register() for person in pair)
    host.goto("/new/?game=chess&who=link&pace=live")
    host.tap("button", "Abrir a mesa")
    host.see("#room-link")
    link = host.path
    host.goto("/learn/")
    friend.goto(link)
    friend.tap("#join")
    friend.see("#room-headline", "nenhum relógio corre")
    host.see("#call", "A mesa está esperando por você!")
    host.picture("call-to-the-table")
    host.tap("#call-go")
    for person in pair:
        person.see("#table[data-status=playing]")
