"""The form turns Truco's signals on, and they go both ways between a person and an expert bot."""


def test_signals_with_a_bot_partner(visitor):
    visitor.register()
    visitor.goto("/new/?game=truco&who=bots&level=4&pace=none")
    visitor.tap("button", "Abrir a mesa")
    visitor.see(".seats-top .seat-signals .signal-face")
    visitor.tap(".signal-pad [data-signal=zap][aria-disabled=false]")
    visitor.see(".seats-bottom .seat-signals small")
    visitor.picture("truco-signals")
