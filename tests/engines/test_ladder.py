from urllib.parse import quote

MATE_IN_ONE = quote("6k1/5ppp/8/8/8/8/8/R3K3 w")


def test_beating_a_rung_leads_to_the_next(visitor):
    visitor.goto(f"/new/?game=chess&position={MATE_IN_ONE}")
    visitor.tap(".ladder label", "Tito")
    visitor.see(".helptext", "recapturar")
    visitor.picture("ladder")
    visitor.tap(".new-table-submit button")
    visitor.see(".plate[data-face]", "Tito")
    visitor.tap("[data-square=a1]")
    visitor.tap("[data-square=a8]")
    visitor.see(".next-opponent", "Próximo desafio: Cacá")
    visitor.see("#rematch-yes")
    visitor.picture("next-opponent")
    visitor.tap(".next-opponent", "Cacá")
    visitor.see(".ladder :checked + span", "Cacá")
