"""The Portuguese words that usernames and cards are made of. None has an accent, or serves to tease.

Printed cards hold these words, so the lists may grow but a word never leaves `NAMES`.
"""

_NAMES = """
    acerola amora arara aurora bambu brisa buriti cacau caju cedro cometa coral cristal estrela faia
    flamingo farol girassol golfinho graviola jaguar jasmim lince luar mangaba marte netuno oceano panda
    pinguim pitanga planeta puma rubi safira saturno tigre trevo tucano umbu
"""
_WORDS = """
    abelha abril agosto agulha alface alho amigo amora anel anjo antena apito arame arco areia arroz asa
    aula azul balde banana banco banda barco barro batata bico bife bloco boca bode bola bolo bolsa boneca
    bosque bota bule cabana cabelo cabide cabo cacau cadeira caderno caixa caju calor cama camelo camisa
    campo caneca caneta canoa capa carro carta casa casaco castelo cavalo cebola cenoura cereja chave chuva
    cidade cinema cinto circo cobra coelho cola colher copo corda coroa coruja couve cubo dado dedo dente
    dia disco doce domingo duna escada escola escova espelho estrela fada farinha farol favo feira ferro
    festa figo fila filme fita flauta flor foca fogo folha formiga forno foto frio fruta fogueira gaita
    galho galo garfo garrafa gato gaveta gelo girafa goiaba gota grama grilo guitarra hora horta ilha
    inverno jaca janela jardim jarra jipe jogo jornal lago laranja lata leite leque letra livro lobo loja
    lua lupa luva luz madeira maio mala manga mapa mar martelo mato meia mel menta mesa milho mochila moeda
    mola morango moto mundo muro navio neve ninho noite nome nota nove novelo nuvem oito olho onda ouro
    outono ovelha ovo palco panela pano papel parede parque pato pedra peixe pena pente pera piano pijama
    pilha pincel pipa pipoca piscina pista planta pomar ponte porta pote praia prato prego pudim queijo
    quintal raio raiz rede regra remo rio rocha roda rosa roupa rua sabonete sacola sal sala salada sapato
    sapo selo semente sete sino sol sopa sorvete suco tambor tapete tatu teatro teia telha terra tesoura
    tijolo tinta toalha tomate torre trem trigo trilha tucano urso uva vale vaso vela vento verde vidro vila
    viola zebra
"""

NAMES = _NAMES.split()
WORDS = _WORDS.split()
