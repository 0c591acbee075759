events-none = Aún no hay torneos. Una liga, un match o un suizo aparece aquí al empezarlo o importarlo.
event-new = Empezar un torneo
event-kind = Tipo
event-start = Empezar
system-league = Liga
system-double = Liga a doble vuelta
system-match = Match
system-swiss = Suizo, o emparejado a mano
system-swiss-alone = Suizo
seeding = Números iniciales por
seeding-club = Rating del club
seeding-lot = Sorteo
seeding-hand = El orden de arriba
move-up = Subir a { $name }
league-size = Una liga tiene de 3 a { $most } jugadores.
match-size = Un match tiene dos jugadores.
event-size = Añade al menos dos jugadores.
entered-twice = { $name } ya está en este torneo.
match-games = Número de partidas
match-if-tied = Si acaba en empate
stage-games = Primero, estas partidas
stage-pairs = Luego, hasta estos pares
stage-last = Luego, partidas en que el empate es de las negras
stage-hint = Escribe 0 para saltar una fase. Cada partida cuenta como se jugó, según su ritmo.
match-won = { $name } gana el match.
match-tied = El match acaba en empate.
match-needs = Gana quien llegue a { $points } de { $count }.
match-stage = Hay empate: el match sigue con { $count ->
    [one] { $count } partida más
   *[other] { $count } partidas más
    }.
match-last-game = Sigue el empate: en esta última fase, las tablas dan el match a las negras.
days-span = del { $first } al { $last }
event-under-way = en curso
standings = Clasificación
rounds = Rondas
round-free = Descansa: { $name }
layout-boards = Mesas
layout-names = Por nombre
layout-large = Proyector
board = Mesa
unpair = Quitar este emparejamiento
pairing-title = Emparejar a mano
pairing-working = Emparejando…
pairing-cancelled = Se canceló el emparejamiento, y no cambió nada.
end-after-round = Terminar el torneo tras la ronda { $round }
event-to-close = Ver los nuevos ratings y cerrar
event-say-if-over = ¿Ha terminado? Entonces, ver los nuevos ratings y cerrar
round-unpaired = Sin partida ni descanso en la ronda { $round }: { $names }.
mark-absent = Marcar como ausentes
take-back = Anular la ronda { $round }
swap-title = Intercambiar dos jugadores
swap-hint = Cada uno ocupa el sitio del otro. Si son rivales, cambian de color.
swap-one = Intercambiar a
swap-other = Con
swap-do = Intercambiarlos
absences-title = Ausencias y descansos previstos
absences-who = Quién no jugará
absences-when = Cuándo
absences-no-rounds = Todas las rondas están emparejadas.
pairing-add = Añadir el emparejamiento
pairing-bye-hint = O da un descanso a quien elegiste con blancas:
bye-full = Descanso que vale una victoria
bye-half = Descanso que vale unas tablas
bye-zero = Ausente
bye-pairing = Descansa por ser número impar
pairing-bye-ahead = Ese descanso se da al emparejar la ronda.
pairing-bye-taken = En esta ronda ya descansa alguien por ser número impar.
pairing-impossible = Ningún emparejamiento cumple las reglas: alguien repetiría rival, descansaría otra vez o llevaría demasiadas veces el mismo color.
pairing-outdated = El torneo cambió mientras se calculaba esto. Inténtalo de nuevo.
pairing-too-few = Una ronda necesita al menos dos jugadores.
pairing-unfinished = La ronda { $round } tiene partidas sin resultado. Anótalas antes.
someone-unpaired = { $name } no tiene partida ni descanso en la ronda { $round }.
has-withdrawn = { $name } se ha retirado.
forfeit-by-withdrawal = Esta incomparecencia viene de una retirada. Reincorpora al jugador en la lista inicial para jugar la partida.
no-such-round = El torneo tiene { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
    }.
swap-has-result = Una de esas mesas ya tiene resultado. Quítalo antes.
take-back-not-last = Solo se puede anular la última ronda.
take-back-has-results = Esta ronda tiene resultados. Quítalos antes.
event-day-late = Hay una partida del { $day }, anterior a esa fecha.
refused-past-last-round = { $event } tendría partidas en la ronda { $round }, después de su última ronda.
question-past-last-round = { $event } se acortó en un dispositivo, y en otro se emparejó una ronda posterior.
question-add-rounds = Conservar las rondas emparejadas
limit-pairing-players = Se pueden emparejar { $most } jugadores como mucho.
limit-pairing-rounds = Un suizo tiene de 1 a { $most } rondas.
limit-tie-breaks = Un torneo tiene { $most } desempates como mucho.
remedy-let-meet = Se puede emparejar si se permite que se enfrenten quienes no debían.
remedy-no-absences = Se puede emparejar si juegan quienes pidieron descanso o están ausentes.
remedy-last-round = Se puede emparejar si esta pasa a ser la última ronda, en la que los primeros pueden repetir color.
breach = No es el emparejamiento que dan las reglas: { $rule }.
breach-order = Es igual de bueno por todos los criterios, pero el orden de números iniciales de la FIDE da otro emparejamiento.
breach-by = { $who } incumple una regla: { $rule }.
kept-apart = No deben enfrentarse
half-games-rule = Dejar fuera de la clasificación a quien se retire antes de la mitad de sus partidas
scoring-in-words = Victoria { $win }, tablas { $draw }, derrota { $loss }, descanso { $bye }
start-number = N.º
standings-during = Clasificación durante la ronda { $round }
standings-after = Clasificación tras la ronda { $round }
standings-final = Clasificación final, tras la ronda { $round }
match-won-withdrawal = { $name } gana el match, porque { $other } se retiró.
match-abandoned = Los dos se retiraron, así que el match no tiene ganador.
bye-has-no-result = Un descanso no tiene resultado.
already-paired = { $name } ya tiene partida en la ronda { $round }.
already-has-bye = { $name } descansa en la ronda { $round }, así que no tiene partida ni resultado.
late-entry = Una inscripción tardía
late-entry-hint = Se le empareja desde la ronda { $round }. Las rondas que no jugó cuentan como ausencias.
kept-apart-title = Jugadores que no deben enfrentarse
kept-apart-hint = Vale para las rondas aún por emparejar. El sitio del club no muestra esta lista, pero el TRF la lleva.
kept-apart-one = Separar a
kept-apart-other = De
kept-apart-add = Separarlos
rounds-count = Número de rondas
scoring = Puntuación
scoring-with-bye = { $points }, y { $bye } para quien descansa
scoring-and-tie-breaks = Puntuación y desempates
entrants-search = Buscar entre los miembros
entrants-all = Todos
entrants-none = Ninguno
entrants-more = Hay más. Búscalos por nombre.
entrants-chosen = Jugadores elegidos: { $count }
withdraw-hint-swiss = A quien se retira ya no se le empareja, y pierde por incomparecencia la partida que tenga pendiente. Eso no cambia ningún rating. Si vuelve, la incomparecencia queda hasta que la cambies en su mesa.
withdraw-hint-match = Quien se retira pierde el match. Eso no cambia ningún rating.
start-list = Lista inicial y retiradas
withdraw-player = Se retira
withdrawn = se retiró
withdraw-hint = Quien se retira pierde por incomparecencia las partidas que le quedan. Eso no cambia ningún rating.
event-settings = Cambiar el torneo
event-date-hint = Las partidas con la fecha o el ritmo anteriores toman los nuevos.
event-city = Localidad
event-federation = Federación (PUR…)
event-save = Guardar los cambios
event-delete-confirm = Sí, borrarlo
event-delete = Borrar el torneo y sus partidas
event-close = Cerrar el torneo
event-close-hint = Estos son los ratings que resultan al cerrar. Puedes reabrir el torneo para corregir algo.
event-ratings-so-far = El torneo está en curso, así que estos ratings llevan solo el cambio normal. El sistema simplificado y la igualación esperan a que termine.
event-see-final = Ya terminó: ver los ratings finales
event-ratings-on-closing = El ranking muestra estos ratings solo cuando se cierra el torneo.
trf-without-accents = TRF sin acentos
trf-accents-hint = Algunos programas de emparejamiento solo leen un TRF si los nombres no llevan acentos.
trf-loses = Lo que un TRF no puede guardar:
points-short = Pts
half-games-note = Quien no tiene puesto se retiró antes de la mitad de sus partidas. Aquí no cuentan para nadie, pero sí para el rating.
tie-breaks-tap = Toca un jugador para ver el cálculo.
tie-article = (FIDE C.07, artículo { $article })
board-offer = Estos dos tienen pendiente una partida de { $event }, ronda { $round }. ¿Es esta?
board-offer-night = Estos dos tienen una mesa sin resultado, de la noche de club del { $day }. ¿Es esta partida?
board-offer-reversed = Esa mesa tiene los colores al revés, y los conserva.
board-offer-yes = Sí, es esa
board-offer-no = No, es otra partida
event-reopen = Reabrir el torneo
event-is-closed = El torneo está cerrado. Reábrelo primero.
event-is-scheduled = Los emparejamientos de este torneo salen de los números iniciales, y no se pueden cambiar.
event-unfinished = { $count ->
    [one] { $count } partida no tiene
   *[other] { $count } partidas no tienen
    } resultado. Anota antes el resultado o la incomparecencia.
event-no-ratings = Aún no cuenta ninguna partida. Anota resultados en «Rondas».
event-ratings-month = La última columna es el cambio de este torneo. Lo demás que movió a un jugador en el mismo periodo está bajo su nombre.
event-other-games = Otras partidas
event-other-changes = Otros cambios
event-first-rating = Primer rating: { $rating }
crosstable-key = + y − son incomparecencias.
cards-key = Cada ronda da el número del rival, el color y el resultado. Entre paréntesis, un descanso.
trf-too-large = Un TRF admite como mucho 9999 jugadores y 999 rondas.
trf-loses-names = { $count ->
    [one] { $count } nombre se corta
   *[other] { $count } nombres se cortan
    } a 33 caracteres.
trf-loses-dates = Cada ronda lleva una sola fecha, así que { $count ->
    [one] { $count } partida pierde
   *[other] { $count } partidas pierden
    } la suya. El PGN la conserva.
trf-loses-clocks = Todas las partidas llevan el primer ritmo. El PGN conserva el de cada una.
trf-loses-match = Otros programas ven solo los puntos, y no cómo se decide el match.
trf-loses-half-rule = Otros programas mantienen en la clasificación a quien se retiró pronto.
trf-loses-boards = No se guardan los números de mesa.
keyboard-begin = Teclear los resultados
keyboard-keys = 1, = o 0 da el resultado de las blancas. Intro pasa a la mesa siguiente.
results-in = { $done } de { $count ->
    [one] { $count } resultado
   *[other] { $count } resultados
    }
leaders = En cabeza
crosstable-tab = Cuadro
layout-blank = Hoja en blanco para los resultados
cell-hint = Escribe cada resultado desde el lado del jugador de la fila: 1, 0, o 5 para ½. Intro pasa a la siguiente casilla vacía, y la casilla opuesta se rellena sola.
cell-unreadable = «{ $text }» no es un resultado, y no se ha cambiado nada. Escribe 1, 0, 5 para ½, o + y − para una incomparecencia.
new-list-title = La nueva lista
new-list-print = Imprimir la nueva lista
new-list-hint = El torneo está cerrado. Ya se puede colgar la lista completa del club, con cada rating de antes y de después.
new-list-after = tras este torneo, a { $day }
new-list-so-far = provisional, con el torneo en juego a { $day }
