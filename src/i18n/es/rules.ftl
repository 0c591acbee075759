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
guide-clock-minutes = Minutos por jugador: { $minutes }.
guide-clock-house = En Puerto Real: { $name }.
pace-competition = competición (90 minutos)
pace-centre = propia del centro (60 minutos)
pace-semi-rapid = semirrápida (30 minutos)
pace-blitz = rápida o blitz (5 o 3 minutos)
pace-bullet = bala (1 minuto)
guide-categories = Categorías
guide-from = Desde
guide-categories-note = Indican un nivel de juego, no un título.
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
namesake-check = El club ya tenía a alguien llamado { $name }. Di si es la misma persona en «Cambios y deshacer».
notice-past = Esa fecha ya pasó. Aún puedes escribir al club, que decidirá.
letter-recipient = Envíalo a quien lleva el ranking del club.
levelling-hint = Estos jugadores pueden igualar el rating de un rival al que superaron. Lo decide el club: solo se iguala a los que están marcados.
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
levelling-jump = { $name }: de { $from } a { $to } ({ $jump })
levelling-all = Igualar a todos
levelling-none = No igualar a nadie
paste-players-hint = Puedes pegar una lista entera de nombres y ratings en la primera casilla.
paste-players-done = Jugadores pegados: { $count }.
paste-players-too-many = No se ha pegado nada: la calculadora admite { $most } jugadores como máximo.
calc-others = Otras calculadoras
rules-wait-for-day = Lo que cambies aquí vale desde el { $day }. Esa fecha se cambia más arriba.
