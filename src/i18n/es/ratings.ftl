left-out-title = Partidas que no contaron
left-out-bye = Un descanso no es una partida jugada
left-out-forfeit = Una incomparecencia no es una partida jugada
left-out-unfinished = Aún no tiene resultado
left-out-void = El club la anuló
left-out-no-clock = Se jugó sin reloj
left-out-daily-limit = Supera el límite diario entre los mismos dos jugadores
left-out-same-player = Los dos bandos son la misma persona
left-out-later = Su fecha aún no ha llegado
left-out-too-fast = La FIDE no valora partidas de 3 minutos o menos
left-out-rating-gap = La FIDE no valora partidas rápidas con 600 puntos de diferencia y un jugador de más de 2600
left-out-irregular = El árbitro dio ½-0 o 0-0, y eso no cuenta para el rating
left-out-unequal-clocks = La FIDE no valora partidas rápidas con tiempos distintos para cada jugador
left-out-unrated-match = La FIDE no valora un match con un jugador sin rating
by-the-arbiter = { $result }, por decisión del árbitro
left-out-expelled = Uno de los jugadores fue expulsado
line-opening = Rating inicial ({ $source })
opening-file = de un archivo
opening-club-list = lista anterior del club
opening-federation = acreditado por una federación
opening-estimate = estimación del club
line-from-standard = Parte del rating clásico
line-rise = Subida de la FIDE de marzo de 2024
line-floor = Por debajo del mínimo de la FIDE: vuelve a quedar sin rating
line-adjustment = Ajuste del club
why-as-expected = Puntos logrados: { $points }, justo lo esperado contra estos rivales.
why-above = Puntos logrados: { $points }, más que los { $expected } esperados contra estos rivales.
why-below = Puntos logrados: { $points }, menos que los { $expected } esperados contra estos rivales.
why-month-as-whole = El mes se valora en conjunto, así que una partida más cambia lo que aportan las otras. Hasta ganar a un rival mucho más débil puede recortar un mes muy bueno.
why-won-and-fell = Hubo victorias, pero el mes se valora en conjunto y las demás partidas pesaron más.
why-first-rating = Primer rating, calculado con los resultados contra rivales con rating.
why-still-unrated = El primer rating exige cinco partidas contra rivales con rating, medio punto y alcanzar el mínimo de la FIDE.
why-k = K es { $k }: { $reason }.
why-first-games = Solo se muestran las primeras { $count } partidas.
why-house-normal = Sistema normal: de { $start } a { $rating }.
why-house-simplified = Más de la mitad de los puntos sin subir, así que se aplica el sistema simplificado. Los puntos exigidos eran { $share }, lo que da { $rating }.
why-house-levelled = Quedó por delante de { $rival } sin perder su encuentro, y se iguala a { $rating }.
why-house-never-falls = Con estas reglas un rating nunca baja.
why-house-raised = Primero el rating subió de { $from } a { $to }, el mínimo con el que se empieza.
why-house-overlap = Mientras tanto, otras partidas o ajustes habían movido el rating de { $from } a { $to }. El cambio se suma a eso, pero la igualación nunca pasa del rival.
player-not-found = Este jugador no está en este ranking.
line-fault = Ajuste por falta
restated-title = Cambios en meses pasados
restated-on = Cambió el { $day }
restated-month = { $month }: de { $from } a { $to }
restated-late = Porque se anotó tarde esta partida: { $game }.
restated-voided = Porque se quitó esta partida: { $game }.
restated-restored = Porque esta partida vuelve a contar: { $game }.
restated-others = Porque ese día se anotaron o cambiaron partidas de otros jugadores.
restated-corrected = Porque se corrigió esta partida: { $before } pasó a ser { $after }.
restated-more = Y { $count ->
    [one] { $count } partida más
   *[other] { $count } partidas más
    } ese día.
restated-further = Buscar más atrás
left-out-in-list = Un rating que se escribió ya la incluye
notice-with-unrated = En { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    } había un jugador sin rating. Con las reglas de la FIDE, jugar contra uno no cambia el rating.
notice-before-2014 = { $count ->
    [one] { $count } partida es anterior
   *[other] { $count } partidas son anteriores
    } a julio de 2014, cuando el K de la FIDE era otro. Se usa el K actual.
notice-short-standard = { $count ->
    [one] { $count } partida clásica fue más rápida
   *[other] { $count } partidas clásicas fueron más rápidas
    } de lo que la FIDE exige a jugadores de ese nivel. La FIDE concede excepciones, así que los resultados cuentan.
working = diferencia { $gap }, esperado { $expected }
working-limited = diferencia { $gap } contada como 400, esperado { $expected }
working-toward-first = cuenta para el primer rating
next-stays-unrated = Seguirá sin rating después de esta partida, sea cual sea el resultado.
rule-fide = La puntuación esperada sale de la tabla de la FIDE, y una diferencia de más de 400 cuenta como 400 (salvo en partidas clásicas de quien tiene 2650 o más). Los cambios de un mes se suman y se redondean una sola vez.
rule-k-master = K es { $k } para siempre una vez alcanzado { $rating }.
rule-k-junior = Si no, K es { $k } hasta que acaba el año en que se cumplen 18, para quien nunca ha llegado a { $rating }.
rule-k-newcomer = Si no, K es { $k } en las primeras { $count } partidas, y { $other } después.
rule-k-fixed = K es { $k } para todos.
rule-700 = K por el número de partidas de un mes no puede pasar de { $most }.
rule-fide-first = El primer rating exige cinco partidas contra jugadores con rating. Por debajo de 1400 no hay rating.
rule-glicko = Todos empiezan en { $start }. Las partidas de cada mes se valoran juntas, contra el número que tenía cada rival al empezar el mes.
rule-range = Cada número tiene un rango, que empieza en ± { $margin } y se estrecha con cada partida. Cuanto más ancho, más deprisa se mueve el número.
rule-idle = No jugar deja el número igual y ensancha el rango: en un año, de ± { $from } a ± { $margin }.
rule-idle-nothing = No jugar no cambia ni el número ni su rango.
rule-glicko2 = Los meses sin jugar ensanchan el rango, y más si los resultados del jugador son irregulares.
rule-elo = Todos empiezan en { $start }. Cada partida mueve los dos ratings al momento, en el orden en que se jugó.
rule-house = Todos empiezan en { $start } y nunca bajan de ahí. El rating cambia una vez por torneo, con la tabla de la FIDE y K { $k } al principio.
rule-k-step = K es { $k } al llegar a { $rating }.
rule-k-returns = K vuelve a subir si el rating baja de nuevo.
rule-k-stays = K no vuelve a subir aunque el rating baje de nuevo.
rule-never-falls = El rating nunca baja.
rule-simplified = Sistema simplificado: quien hace más de la mitad de los puntos y no subiría recibe K por cada punto sobre su parte de los puntos del torneo. Esa parte va según el rating, y { $rounded } se redondea al múltiplo de 5.
rule-round-gain = la subida
rule-round-rating = el nuevo rating
rule-levelling = Igualación: quien queda por delante de un rival con más rating, sin perder con él, puede subir hasta { $rating }.
rule-level-new = el nuevo rating del rival
rule-level-start = el rating inicial del rival
set-start = Rating de un recién llegado
set-k-usual = K: cuánto mueve el rating una partida
set-k-first = K al principio: cuánto mueve el rating una partida
set-k-newcomer = K de un jugador nuevo
set-newcomer-games = Partidas hasta dejar de ser nuevo
set-k-junior = K de un juvenil
set-junior-rating = Rating con el que un juvenil pierde ese K
set-k-master = K de un maestro
set-master-rating = Rating desde el que se es maestro
set-k-fixed = Un mismo K para todos (vacío para usar los de arriba)
set-k-times-games = Máximo de K por las partidas de un mes
set-deviation = Margen de un recién llegado (RD)
set-range-width = Márgenes a cada lado en el rango que se muestra
set-c = Cuánto crece el margen cada mes (c)
set-volatility = Volatilidad de un recién llegado
set-tau = Cuánto puede cambiar la volatilidad (tau)
set-step-from = Escalón { $number }: al llegar a este rating (vacío si no hay)
set-step-k = Escalón { $number }: K pasa a ser
set-simplified = Usar el sistema simplificado para quien gana y no subiría
set-round-rating = Redondear a 5 el nuevo rating, en vez de la subida
set-levelling = Igualar a quien queda por delante de un rival con más rating
set-level-start = Igualar al rating inicial del rival, en vez de al nuevo
left-out-unrated = El club no la computa
left-out-earlier-season = Jugada antes de que el rating empezara de nuevo
notice-began-again = El rating empezó de nuevo el { $day }.
