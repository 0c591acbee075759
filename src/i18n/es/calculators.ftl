calc-title = Cambio de rating
calc-my-rating = Mi rating
calc-no-rating = No tengo rating
calc-zero-rating = Sin rating no hay cambio. Pulsa «No tengo rating».
calc-by-name = Buscar nombre
calc-my-name = Mi nombre
calc-opponent-name = Nombre del rival { $number }
calc-newcomer-opponent = Un rival sin rating cuenta como alguien nuevo, con { $start }.
calc-removed-game = Se quitó la partida { $number }.
calc-removed-event = Se quitó el torneo.
calc-removed-player = Se quitó a { $name }.
calc-cleared = Has empezado de nuevo.
mine-title = Mis torneos
mine-name = Nombre de este torneo
mine-keep = Guardarlo en este dispositivo
mine-kept = Guardado en este dispositivo, con cada cambio.
mine-forget = Dejar de guardarlo
mine-name-taken = Lo que hay en pantalla no está guardado: el torneo guardado con este nombre es distinto.
mine-replace = Guardar este en su lugar
mine-another = Para otro torneo, pulsa «Empezar de nuevo». Este se conserva.
mine-forgotten = Ya no está entre tus torneos.
mine-replaced = Este se guardó en lugar del otro, que está en «Cálculos anteriores».
mine-kept-as = «{ $name }» sigue como estaba. Lo que hay en pantalla aún no está guardado con este nombre nuevo.
mine-keep-another = Guardarlo como otro torneo
mine-rename = Cambiar el nombre de «{ $name }»
mine-renamed = El torneo ya tiene su nombre nuevo.
earlier-title = Cálculos anteriores
earlier-forget = Borrarlos
earlier-forgotten = Se borraron los cálculos anteriores.
calc-now-newcomer = Tu rating es ahora el de quien empieza: { $start }.
paste-added = Partidas añadidas: { $count }.
paste-known = Ya estaban: { $count }.
paste-new-results = Resultados completados o cambiados: { $count }.
paste-others = Partidas que ya estaban y no vienen en lo que pegaste: { $count }. Comprueba que van aquí y que ninguna está dos veces.
paste-add-all = Añadirlas todas como partidas nuevas
paste-all-added = Se añadieron todas las partidas pegadas.
fide-standard-counts = { $rating }, su rating estándar
fide-search = Buscar
fide-where = «Buscar» envía ese nombre a lichess.org, que tiene una copia de la lista de la FIDE.
fide-today = Son los ratings de hoy, según Lichess. Un torneo usa los de su primer día.
fide-failed = No se pudo consultar Lichess. Puedes escribir el rating.
fide-busy = Hay otra búsqueda en marcha. Prueba de nuevo en un momento.
fide-paused = Lichess ha pedido una pausa. Prueba dentro de un minuto, o escribe el rating.
calc-margin = Margen ±
calc-margin-hint = El margen dice lo seguro que es un rating: la mitad del ancho de su rango (la RD de Glicko). Un recién llegado tiene 350, y un jugador habitual unos 60.
calc-volatility = Volatilidad
calc-club-rules = Las del club
calc-opponent = Rival { $number }
calc-result = Resultado { $number }
calc-remove = Quitar la partida { $number }
calc-add-game = Añadir una partida
calc-event = Torneo { $number }
calc-add-event = Añadir otro torneo
calc-remove-event = Quitar este torneo
calc-event-rating = Rating al empezar
calc-event-k = K al empezar
calc-events-hint = Los torneos de una misma lista mensual se suman y se redondean una sola vez, sobre «Mi rating».
calc-first-day = Primer día del torneo
calc-more = Más opciones
calc-rows-hint = Intro añade una fila. Puedes pegar tu ficha de Chess-Results, o una lista como «1850 1», con una partida por línea. Deja el rating vacío si el rival no tiene.
calc-detail = Mostrar incomparecencias y otros detalles en cada fila
calc-clear = Empezar de nuevo
calc-fix-fields = Corrige el campo marcado para ver la respuesta.
calc-new-rating = Nuevo rating
calc-score = Puntuación
calc-expected = Puntuación esperada
calc-average = Media de los rivales
calc-performance = Rendimiento
calc-range-before = Rango anterior
calc-range-after = Rango nuevo
calc-unrated = Rival sin rating: no cuenta
calc-estimate = Es una estimación, con las reglas de la FIDE del { $day }. Solo la lista de la FIDE es oficial.
calc-700 = Con { $count } partidas en una lista, K baja a { $k }, porque K por el número de partidas no puede pasar de { $most }.
calc-not-fide-ratings = En esta fecha la FIDE no tiene ratings por debajo de { $floor }. Para ratings de club, elige otras reglas.
calc-falls-under = Queda por debajo del mínimo de la FIDE, { $floor }: perderías el rating y empezarías de nuevo.
calc-rise = Si estas partidas entraron en la lista de marzo de 2024, la subida de ese mes lo deja en { $rating }.
calc-before-2014 = Antes de julio de 2014 el K era otro. Escribe el K que tenías.
calc-house-floor = Con estas reglas nadie tiene menos de { $floor }.
calc-house-normal = Este es el sistema normal. El simplificado y la igualación necesitan los resultados de todos: usa «Torneo entero».
calc-newcomers = Quien no tiene margen escrito se toma como recién llegado (± { $margin }). Los márgenes de los rivales están en «Más opciones».
k-helper = ¿Cuál es mi K?
k-born = Año de nacimiento
k-played = Partidas valoradas
k-peak = Rating más alto
if-win = Si gano
if-draw = Si empato
if-loss = Si pierdo
by-score = Nuevo rating según la puntuación final
by-score-varies = Donde hay dos números, depende de en qué partidas se hagan los puntos.
final-score = Puntuación final
goal = Quiero llegar a
goal-certain = Tienes { $target } pase lo que pase.
goal-needs = Para llegar a { $target } necesitas { $points } en { $count ->
    [one] { $count } partida que queda
   *[other] las { $count } partidas que quedan
    }.
goal-maybe = Con { $points } en las { $count } partidas que quedan llegas seguro a { $target }. Puede bastar con { $fewer }, según en qué partidas hagas los puntos.
goal-beyond = No se puede llegar a { $target } con estas partidas. Ganándolas todas llegas a { $best }.
compare-title = Las mismas partidas con otras reglas
compare-empty = Escribe el rating de un rival y elige un resultado.
compare-note = Puerto Real muestra su sistema normal. Glicko toma a quien no tiene margen escrito como recién llegado, y su número se mueve mucho.
first-tab = Primer rating
first-title = Primer rating FIDE
first-by = ¿Qué datos tienes?
first-by-totals = Media, partidas y puntos
first-by-games = Partida a partida
first-event-date = Último día del torneo (opcional)
first-old = Hasta febrero de 2024, estas partidas daban:
first-played = Puntos y partidas
first-draws = Dos tablas añadidas
first-average = Media con esas dos
first-addition = Suma por esa puntuación
first-capped = { $rating } (el máximo)
first-unpublished = aún no se publica
first-needs-half = Aún falta medio punto contra un rival con rating. Desde ese torneo hacen falta { $count } partidas.
first-needs-games = Aún { $count ->
    [one] falta { $count } partida
   *[other] faltan { $count } partidas
    } contra rivales con rating.
first-needs-floor = Aún falta: un primer rating solo se publica a partir de { $floor }.
first-ignored = El torneo { $number } queda fuera: { $why }.
first-ignored-zero = tuvo cero puntos, antes del primer medio punto
first-ignored-old = los resultados se acumulan durante { $months } meses como mucho
rise-lead = Una sola vez, en marzo de 2024, todo rating inferior a 2000 ganó el 40 % de lo que le faltaba para 2000.
rise-before = Rating antes de la subida
rise-floor = Los ratings de la FIDE empezaban en 1000.
norm-tab = Normas
norm-title = Rendimiento y nivel de norma
norm-met = Rendimiento de nivel de norma
norm-too-few-games = Faltan partidas
norm-in-reach = Aún es posible
norm-reach-by-dropping = Se alcanza ganando las partidas que quedan, porque la FIDE permite descartar algunas.
norm-not-met = No se alcanza
norm-needs = Un rendimiento de { $performance } exige { $points } de { $games }.
norm-average-low = La media de los rivales es { $average }, y debe ser de { $least }.
norm-needs-games = { $count ->
    [one] Falta { $count } partida
   *[other] Faltan { $count } partidas
    }.
norm-counted = Para este título, el tuyo cuenta como { $performance }.
first-low-opponent = Menos de { $floor } no es un rating FIDE: no cuenta
first-low-average = Desde marzo de 2024 la FIDE no tiene a nadie por debajo de { $floor }, así que esta media incluye partidas que no cuentan. Quítalas, o elige «Partida a partida».
first-other-games = Resultados de «Cambio de rating» que no están aquí: { $count }.
first-add-games = Añadirlos
first-games-added = Se añadieron las partidas de «Cambio de rating».
norm-forfeits = { $count ->
    [one] No se cuenta { $count } incomparecencia o descanso
   *[other] No se cuentan { $count } incomparecencias o descansos
    }, ni sus puntos.
norm-eight-games = Con un descanso o una victoria por incomparecencia, bastan ocho partidas en un torneo de nueve rondas.
norm-unrated = { $count ->
    [one] { $count } rival sin rating cuenta
   *[other] { $count } rivales sin rating cuentan
    } como 1400 para las normas, y nada para el rendimiento de arriba.
norm-later-dropped = Se alcanza sin { $count ->
    [one] la última partida
   *[other] las últimas { $count } partidas
    }, que la FIDE permite descartar.
norm-wins-dropped = Se alcanza sin { $count ->
    [one] la victoria ante el rival de menor rating
   *[other] las { $count } victorias ante los rivales de menor rating
    }, que la FIDE permite descartar.
norm-bye-hint = Anota las partidas en el orden en que se jugaron, y un descanso como victoria por incomparecencia.
norm-copy = Usar las partidas de «Cambio de rating»
norm-copied = Las partidas se cambiaron por las de «Cambio de rating».
event-calc-missing = { $count ->
    [one] Hay { $count } partida sin resultado. Si falta jugarla
   *[other] Hay { $count } partidas sin resultado. Si falta jugarlas
    }, estos ratings no son definitivos.
event-calc-returns-removed = Se quitaron las partidas de vuelta.
norm-note = El rival más bajo se sube al mínimo de cada título, y una norma exige al menos el 35 % de los puntos. Una norma real depende también de los títulos y las federaciones de los rivales, que aquí no se comprueban.
event-calc-tab = Torneo entero
event-calc-title = El nuevo rating de todos
event-calc-player = Jugador { $number }
event-calc-hint = Elige cada resultado tal como lo tuvo el jugador de esa fila. + y − son incomparecencias.
event-calc-new = Nuevos ratings
event-double = A doble vuelta
step-start = Inicial
step-normal = Normal
step-simplified = Simplificado
step-levelling = Igualación
step-share = puntos exigidos: { $share }
what-if-open = ¿Y si juego contra…?
what-if-lead = { $name } ahora: { $rating }. La respuesta es lo que mostrará el ranking si estas partidas se anotan hoy.
what-if-choose = Elige un rival.
what-if-played = Ya jugadas en este periodo
what-if-in-event = Cuenta como su partida de { $event }, ronda { $round }.
what-if-remainder = Redondeo y efecto en las demás partidas del periodo
paste-unclear = Esta línea no es solo un rating y un resultado (1, ½ o 0). Deja aquí solo el rating.
norm-to-go = Son { $points } más en { $count ->
    [one] { $count } partida que queda
   *[other] las { $count } partidas que quedan
    }.
norm-out-of-reach = Con las partidas que quedan ya no se alcanza.
event-calc-floor = Quien no tiene rating, o lo tiene por debajo de { $floor }, cuenta como sin rating y no cambia el de nadie.
guide-title = Cómo funcionan los ratings
calc-with-club = Con los jugadores y las reglas del club, para
fide-nobody = Nadie coincide en la lista de la FIDE. Escribe el apellido entero, porque solo se encuentran palabras completas.
rating-before = Antes
rating-new = Nuevo
steps-tap = Toca un jugador para ver los pasos.
calc-heading = Calculadora de rating de ajedrez
calc-lead = Las tablas de la FIDE, Glicko y las reglas de club, exactas y explicadas.
band-title = Lleva el ranking de tu club
band-pair = Empareja
band-ratings = Calcula los ratings
band-site = Publica una web gratis
band-free = Sin cuenta ni servidor
band-start = Crear el tuyo
paste-games = Pegar partidas
paste-games-label = Tu ficha de Chess-Results, o líneas como «1850 1»
paste-games-add = Añadir estas partidas
paste-no-games = No se encontró ninguna partida. Cada línea necesita un rating y un resultado.
step-level-why = Quedó por encima de { $rival } sin perder en su enfrentamiento
