guide-tab = Guía
guide-title = Cómo funcionan los ratings
guide-lead = Un rating predice tu puntuación. Si lo haces mejor de lo previsto, sube; si lo haces peor, baja.
guide-systems = Los cinco sistemas
guide-k = K es cuántos puntos de rating vale un punto por encima de lo previsto. Con K 20, ganar a un igual da 10. Los descansos y las incomparecencias nunca cuentan.
guide-club = { $club }: sus reglas
guide-rules-change = Las reglas tienen un cambio con fecha { $day }.
guide-no-longer = Esto deja de valer: { $rule }
guide-change-repeats = Repite lo que ya vale para entonces.
guide-change-categories = Cambian las categorías.
guide-change-advanced = Cambia un ajuste avanzado.
guide-clocks = ¿Relámpago, rápido o clásico?
guide-clock-rule = Suma los minutos iniciales y el incremento de 60 jugadas. Hasta 10 minutos es relámpago, menos de 60 es rápido, y desde 60 es clásico.
guide-clock-minutes = Minutos por jugador: { $minutes }. En Puerto Real: { $name }.
pace-competition = competición (90 minutos)
pace-centre = propia del centro (60 minutos)
pace-semi-rapid = semirrápida (30 minutos)
pace-blitz = rápida o blitz (5 o 3 minutos)
pace-bullet = bala (1 minuto)
guide-categories = Categorías
guide-from = Desde
guide-categories-note = Indican un nivel de juego, no un título.
rule-fide = La puntuación esperada sale de la tabla de la FIDE, y una diferencia de más de 400 cuenta como 400 (salvo en partidas clásicas de quien tiene 2650 o más). Los cambios de un mes se suman y se redondean una sola vez.
rule-k-master = K es { $k } para siempre una vez alcanzado { $rating }.
rule-k-junior = Si no, K es { $k } hasta que acaba el año en que se cumplen 18, para quien nunca ha llegado a { $rating }.
rule-k-newcomer = Si no, K es { $k } en las primeras { $count } partidas, y { $other } después.
rule-k-fixed = K es { $k } para todos.
rule-700 = K por el número de partidas de un mes no puede pasar de { $most }.
rule-fide-first = El primer rating exige cinco partidas contra jugadores con rating. Por debajo de 1400 no hay rating.
rule-glicko = Todos empiezan en { $start }. Las partidas de cada mes se valoran juntas, contra el número que tenía cada rival al empezar el mes.
rule-range = Cada número tiene un rango, que empieza en ± { $margin } y se estrecha con cada partida. Cuanto más ancho, más deprisa se mueve el número.
rule-idle = No jugar deja el número igual y ensancha el rango: en un año, de ± { $from } a ± { $margin }.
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
rule-openings = Se puede aceptar un rating de fuera como rating inicial.
rule-no-openings = Un rating de fuera no se copia: solo sirve para ordenar la salida de un torneo.
rule-three-pools = Relámpago, rápido y clásico tienen cada uno su rating.
rule-one-pool = Hay un solo rating, sea cual sea el ritmo.
rule-usual-clock = El ritmo habitual es { $clock }.
rule-needs-clock = Las partidas sin reloj no cuentan.
rule-daily-limit = Entre los mismos dos jugadores, solo { $count ->
    [one] cuenta la primera partida
   *[other] cuentan las primeras { $count } partidas
    } del día.
rule-provisional = Con menos de { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    } el rating es provisional.
rule-inactive = Tras { $count ->
    [one] { $count } mes
   *[other] { $count } meses
    } sin jugar se marca al jugador como inactivo, sin perder nada.
rule-unvalidated = Quien aún no ha venido a una actividad del club sale como «sin validar», y su rating se calcula igual.
rule-numbers = Cada jugador recibe un número, a partir de { $first }.
rule-reports = Un jugador puede reportar una partida hasta { $days } días después. El rival tiene { $answer } días para aceptarla o disputarla, y el silencio la acepta. El club revisa cada partida antes de que cuente.
rule-bad-faith = Perder una disputa no es falta; sí lo es disputar una partida que de verdad se perdió. El club avisa por escrito con la evidencia y da { $days } días para responder.
rule-faults = La primera falta resta { $points } puntos. La segunda impide durante { $months } meses reportar, aceptar o disputar partidas sueltas.
rule-expulsion-onward = La tercera falta expulsa al jugador, y sus partidas dejan de contar desde ese día.
rule-expulsion-all = La tercera falta expulsa al jugador, y todas sus partidas dejan de contar, también las pasadas.
rule-faults-expire = Las faltas se borran a los { $months } meses de la última, si no hay otra.
settings-title = Nombre y reglas
rules-read = Leer las reglas de hoy en palabras sencillas
rules-drop = Retirar este cambio
rules-from = El cambio vale desde el
rules-from-hint = Las listas anteriores a esa fecha no cambian. Un mes o torneo ya empezado ese día termina con los valores antiguos.
rules-from-hint-elo = Las partidas jugadas desde esa fecha usan los números nuevos. Las anteriores se quedan como están.
rules-from-day = Reglas desde el { $day }
rules-whole-history = Reglas para todo el historial
rules-whole-tick = Aplicarlo a todo el historial del club, también a las listas pasadas
rules-system-whole = Cambiar de sistema, o de listas por ritmo, recalcula todo el historial del club.
rules-confirm = Cambiar las reglas
set-system = Sistema
set-group-numbers = Cómo se mueve el rating
set-group-counting = Partidas y jugadores
set-group-reports = Reportes y faltas
set-group-advanced = Avanzado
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
set-usual-clock = Ritmo habitual (opcional)
set-daily-limit = Máximo de partidas al día entre dos jugadores (vacío si no hay límite)
set-provisional = Partidas hasta que el rating deja de ser provisional
set-inactive = Meses sin jugar para marcar a alguien como inactivo (0 para nunca)
set-numbers = Dar un número a cada jugador
set-prefix = Letras delante del número
set-first-number = El primer número
set-reports = Los jugadores pueden reportar sus partidas
set-report-days = Días para reportar una partida
set-answer-days = Días para que responda el rival
set-discipline = Disputar de mala fe es una falta
set-defence-days = Días para responder a un aviso de mala fe
set-penalty = Puntos que resta la primera falta
set-suspension = Meses de suspensión por la segunda falta
set-expiry = Meses hasta que se borran las faltas
set-categories = Mostrar categorías en el ranking
set-category-from = La categoría { $number } empieza en (vacío si no hay)
set-category-name = Nombre de la categoría { $number }
suit-title = ¿Qué reglas nos convienen?
suit-lead = Un buen rating predice los resultados. Aquí cada sistema predice cada partida del club usando solo los periodos anteriores.
compare-too-few = Con { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    } no se pueden distinguir los sistemas: ninguno es claramente mejor que adivinar.
compare-close = { $name } es el que mejor predice, pero faltan partidas para distinguirlo de: { $others }.
compare-clear = { $name } es el que mejor predice las partidas del club, y no por azar.
islands = { $pool }: hay { $count } grupos de jugadores que nunca se han enfrentado, así que no se pueden comparar números de grupos distintos. Los mayores: { $groups }.
island = el de { $name }, de { $count }
suit-errors = Error de predicción
suit-errors-hint = Sobre { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    }; cuanto menos, mejor. La pérdida logarítmica castiga estar seguro y fallar. Brier es el fallo típico, al cuadrado. Las reglas FIDE no predicen nada para quien no tiene rating.
log-loss = Pérdida log.
suit-gain = { $percent } % menos error que adivinar
suit-no-gain = no es mejor que adivinar
suit-guessing = Adivinar: siempre 50 %
suit-own = { $rules } (tus reglas ahora)
suit-adopt = Ver qué cambia con { $rules }
suit-adopt-hint = Estas reglas sustituirían todos los ajustes del club, en toda su historia. Antes de decidir verás a quién le cambia el número.
tune-adopted = El club ya ha cambiado a estos ajustes, desde el { $day }.
suit-top = Los primeros puestos con cada uno
calibration-title = ¿Puntúan los favoritos lo previsto?
calibration-hint = En horizontal, lo previsto para el favorito; en vertical, lo que logró. Si la línea va por la franja sombreada, el sistema es de fiar.
calibration-none = Con estas reglas no hubo favorito en ninguna partida.
calibration-expected = Previsto
calibration-scored = Logrado
calibration-figures = Las cifras
tune-title = Mejores ajustes para el sistema actual
tune-too-few = Para esto hacen falta unas 300 partidas a lo largo de varios meses.
tune-method = Los ajustes se buscan con las partidas anteriores al { $day }, y se juzgan con las posteriores.
tune-setting = { $label } → { $value }
tune-today = Ajustes actuales
tune-found = Los encontrados
tune-keep = Nada de lo probado mejora los ajustes actuales.
tune-clear = También predicen mejor las partidas posteriores, y no por azar.
tune-unclear = Predicen algo mejor las partidas posteriores, pero puede ser por azar.
tune-worse = No mejoran en las partidas posteriores. Mantén los ajustes actuales.
day-in-words = { $day } de { $month }
month-in-words = { $month ->
    [m1] enero
    [m2] febrero
    [m3] marzo
    [m4] abril
    [m5] mayo
    [m6] junio
    [m7] julio
    [m8] agosto
    [m9] septiembre
    [m10] octubre
    [m11] noviembre
   *[m12] diciembre
    } de { $year }
report-twice = Hay otro reporte pendiente de estos dos ese día. Puede ser la misma partida.
namesake-check = El club ya tenía a alguien que se llama { $name }. Si es la misma persona, une las dos fichas desde la más antigua.
notice-past = Esa fecha ya pasó. Aún puedes escribir al club, que decidirá.
letter-recipient = Envíalo a quien lleva el ranking del club.
calc-with-club = Con los jugadores y las reglas del club, para
levelling-hint = La igualación sube a un jugador hasta un rival de más rating al que superó. Desmárcala para quien no deba tenerla.
answers-title = Preguntas y respuestas
ask-same-rating = ¿Por qué hay { $count } jugadores con { $rating }?
answer-same-score = Cada uno lleva { $points } en { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    }. Con la misma salida, y ante rivales de rating parecido, los mismos puntos dan el mismo rating. Los números se separan al jugar con rivales distintos.
answer-same-by-chance = Cada uno llegó a ese número por su camino, que se ve en su página.
answer-share-place = Quienes tienen el mismo rating comparten puesto.
ask-new-opponent = ¿Por qué contó tan poco una partida contra alguien nuevo?
answer-new-uncertain = El rating de quien empieza es solo un tanteo, con un margen de { $margin } puntos. Un resultado contra ese número dice poco de ti, y por eso pesa menos, ganes o pierdas.
answer-new-unrated = Con las reglas del club, quien empieza aún no tiene rating, y no hay con qué medir tu resultado. La partida le sirve para su primer rating, y deja el tuyo como estaba.
ask-win = ¿Por qué ganar no siempre sube el rating?
ask-win-in-month = Gané en { $month }. ¿Por qué no subió mi rating?
answer-win-each-game = Ganar a alguien con mucho menos rating era lo previsto, y casi no da nada. Unas tablas o una derrota del mismo mes pueden costar más.
answer-win-month = Las partidas del mes se suman. El rating solo sube si el total supera lo previsto contra esos rivales.
answer-win-event = Un torneo se calcula entero, comparando el total con lo previsto contra esos rivales. Una sola victoria no lo decide.
ask-provisional = ¿Es { $rating } de verdad mi nivel?
answer-provisional = Se apoya en solo { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    }, y aún puede moverse mucho. El club lo llama provisional hasta que haya { $needed }.
ask-past-month = ¿Puede cambiar el rating de un mes pasado?
answer-past-month = Una partida cuenta en el día en que se jugó. Si se anota tarde, se corrige o se quita, se calculan de nuevo ese mes y los siguientes, también para los rivales de sus jugadores.
answer-past-reports = En este club se puede reportar una partida hasta { $count ->
    [one] { $count } día
   *[other] { $count } días
    } después.
ask-idle = ¿Y si paso una temporada sin jugar?
answer-idle = No jugar no quita puntos.
answer-idle-range = El rating puede volverse menos seguro, y tus primeras partidas a la vuelta lo moverán más.
ask-outside-rating = Ya tengo rating en otra parte. ¿Por qué salgo de { $start }?
answer-outside-rating = Las reglas del club miden solo lo que se juega aquí, y todos salen igualados. Nada de esto cambia tu rating FIDE o nacional.
rules-whole-hint = Si no cambias nada abajo, se aplica todo. Si cambias algo, solo se aplica eso.
