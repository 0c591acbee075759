as-typed = { $text }
white = Blancas
black = Negras
win = Victoria
draw = Tablas
loss = Derrota
name = Nombre
rating = Rating
change = Cambio
games = Partidas
points = Puntos
rank-sign = N.º
games-title = Partidas
games-count = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    }
pool-blitz = Relámpago
pool-rapid = Rápido
pool-classical = Clásico
pool-all = Todas las partidas
rules-fide = FIDE
rules-utuado = Utuado
rules-puerto-real = Puerto Real
rules-elo = Elo simple
rules-glicko2 = Glicko-2
mark-provisional = provisional
category-beginner = Principiante
category-third = Tercera categoría
category-second = Segunda categoría
category-first = Primera categoría
category-expert = Experto nacional, o { $title }
category-cm = Candidato a maestro, o WIM
category-fm = Maestro FIDE, o WGM
category-im = Maestro internacional
category-gm = Gran maestro
category-super-gm = Súper gran maestro
category-candidate = Candidato a campeón del mundo
category-champion = Campeón del mundo
k-fixed = un mismo K para todos
k-early-fast = el rápido y el relámpago tenían un solo K hasta octubre de 2022
k-master = el rating alcanzó alguna vez el nivel de maestro
k-junior = juvenil, hasta que acaba el año en que cumple 18
k-newcomer = todavía pocas partidas valoradas
k-established = jugador ya asentado
date = Fecha
clock = Ritmo
color = Color
round-not-paired = Esta ronda aún no está emparejada.
pair-round = Emparejar la ronda { $round }
opponent = Rival
players = Jugadores
rules = Reglas
pools = Ritmo de juego
category = Categoría
forfeit = Incomparecencia
crosstable = Cuadro de resultados
unrated = Sin rating
versus = { $one } contra { $other }
points-of = { $points } de { $games }
range = { $low } a { $high }
mark-unvalidated = sin validar
mark-inactive = inactivo
result = Resultado
month = Mes
white-wins = Ganan blancas
black-wins = Ganan negras
white-by-forfeit = Ganan blancas por incomparecencia
black-by-forfeit = Ganan negras por incomparecencia
draw-unplayed = Tablas sin jugar
double-forfeit = No vino ninguno
no-result = Aún sin resultado
game-in-words = { $white } – { $black } { $result }, { $day }
players-count = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
    }
as-member = Miembro { $number }
as-player = Jugador { $number }
event-entrants = { $count ->
    [one] { $count } inscrito
   *[other] { $count } inscritos
    }
date-unreadable = Esto no es una fecha. Escríbela como 2026-09-03.
date-impossible = Ese día no existe.
date-year = El año debe estar entre 1800 y 2200.
rating-unreadable = Un rating es un número, como 1850.
rating-range = Un rating debe estar entre 0 y 4000.
limit-games = Se supera el límite de { $most } partidas.
event = Torneo
round = Ronda
