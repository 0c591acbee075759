## Chess words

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
games-count = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    }
pool-blitz = Relámpago
pool-rapid = Rápido
pool-classical = Clásico
pool-all = Todas las partidas
rules-fide = FIDE
rules-utuado = Utuado (Glicko)
rules-puerto-real = Puerto Real
rules-elo = Elo simple
rules-glicko2 = Glicko-2
mark-provisional = provisional
category-beginner = Principiante
category-third = Tercera categoría
category-second = Segunda categoría
category-first = Primera categoría
category-expert = Experto nacional ({ $title })
category-cm = Candidato a maestro (WIM)
category-fm = Maestro FIDE (WGM)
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

## Games that do not count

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

## Histories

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
why-won-and-fell = Una victoria, por sí sola, nunca baja el rating. El mes se valora en conjunto, y las demás partidas pesaron más.
why-first-rating = Primer rating, calculado con los resultados contra rivales con rating.
why-still-unrated = El primer rating exige cinco partidas contra rivales con rating, medio punto y alcanzar el mínimo de la FIDE.
why-k = K es { $k }: { $reason }.
why-first-games = Solo se muestran las primeras { $count } partidas.
why-house-normal = Sistema normal: de { $start } a { $rating }.
why-house-simplified = Más de la mitad de los puntos sin subir, así que se aplica el sistema simplificado. Los puntos exigidos eran { $share }, lo que da { $rating }.
why-house-levelled = Quedó por delante de { $rival } sin perder su encuentro, y se iguala a { $rating }.
player-not-found = Este jugador no está en este ranking.

## Reading files

file-problem = { $file }: { $cause }
line-problem = { $file }, línea { $line }: { $cause }
cell-problem = «{ $text }»: { $cause }
problems-more = { $count ->
    [one] Y { $count } fila más.
   *[other] Y { $count } filas más.
    }
nothing-ranked = No se calculó ningún ranking.
file-cannot-read = No se pudo abrir el archivo ({ $detail }).
file-empty = El archivo está vacío.
file-unknown = Esto no es un archivo de partidas. Una hoja necesita una columna para cada uno de los dos jugadores y otra para el resultado.
file-no-games = El archivo no tiene partidas.
sheet-no-result-column = La hoja no tiene columna de resultados. Llama a una «Resultado».
json-no-games = El archivo no tiene una lista de partidas.
json-cut-short = El archivo está cortado, en la línea { $line }.
json-syntax = Falta o sobra una coma, un corchete o unas comillas en la línea { $line }, columna { $column }.
pgn-broken-tag = Esta etiqueta está incompleta. Puede que el archivo esté cortado.
row-cut-short = El archivo termina en mitad de una partida. Puede que esté cortado.
row-too-short = La fila termina antes del resultado.
row-stray-quote = Hay unas comillas que se abren y no se cierran.
row-no-player = Falta un jugador.
row-no-result = Falta el resultado.
row-no-date = Falta la fecha.
row-same-player = { $name } no puede jugar contra sí.
date-unreadable = Esto no es una fecha. Escríbela como 2026-09-03.
date-impossible = Ese día no existe.
date-year = El año debe estar entre 1800 y 2200.
rating-unreadable = Un rating es un número, como 1850.
rating-range = Un rating debe estar entre 0 y 4000.
result-unreadable = Esto no es un resultado. Escribe 1-0, 0-1 o 1/2-1/2.
result-is-date = Una hoja de cálculo convirtió este resultado en una fecha. Pon la columna en formato de texto y escríbelo de nuevo.
result-scale-unknown = Los números de esta columna no dicen quién ganó. Escribe 1-0, 0-1 o 1/2-1/2.
limit-file = El archivo supera el límite de 256 MB.
limit-games = Se supera el límite de { $most } partidas.
limit-players = Se supera el límite de { $most } jugadores.
limit-name = Un nombre puede tener como mucho { $most } caracteres.
club-file-newer = Este club se guardó con una versión más nueva de Escalafón. No se cambió nada. Recarga la página o actualiza el comando.
club-file-damaged = Los datos de este club están dañados ({ $detail }). No se cambió nada.
club-file-alone = Un archivo de club debe abrirse solo, sin otros.
rules-unknown = No hay reglas llamadas «{ $name }». Usa fide, utuado, puerto-real, elo o glicko2.
rules-unreadable = No se pueden leer las reglas ({ $detail }).
rules-no-such-setting = Estas reglas no tienen un ajuste llamado «{ $setting }».
rules-bad-setting = El ajuste «{ $setting }» debe estar entre { $least } y { $most }.
rules-chosen-no-ratings = El archivo no indica reglas ni trae ratings, así que se usan las de Utuado.
rules-chosen-low-ratings = El archivo no indica reglas y trae ratings por debajo del mínimo de la FIDE, así que se usa el Elo simple.
rules-chosen-ratings = El archivo no indica reglas y trae ratings, así que se usan las de la FIDE.

## Warnings

warn-later-ratings = { $count ->
    [one] { $count } jugador tiene
   *[other] { $count } jugadores tienen
    } más de un rating en el archivo. Se usa el primero y se ignoran los posteriores.
warn-rough-dates = { $count ->
    [one] { $count } partida no tiene
   *[other] { $count } partidas no tienen
    } fecha completa. Se usa el último día del torneo o, si no, el comienzo del mes o año indicado.
warn-no-colors = El archivo no dice quién llevó blancas en { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    }. Los ratings no cambian por ello.
warn-clock-unreadable = El ritmo «{ $text }» de la línea { $line } no se entiende, y se toma como no indicado.
warn-clock-minutes = El ritmo «{ $text }» de la línea { $line } se lee en minutos. Si está en segundos, escríbelo en minutos, como 10+5.
warn-lookalikes = «{ $one }» y «{ $other }» podrían ser la misma persona. Se cuentan como dos.
notice-no-clock = { $count ->
    [one] { $count } partida no indica el ritmo y se toma como clásica.
   *[other] { $count } partidas no indican el ritmo y se toman como clásicas.
    }
notice-openings-refused = Con estas reglas todos empiezan igual, así que { $count ->
    [one] no se usa { $count } rating inicial
   *[other] no se usan { $count } ratings iniciales
    }.
notice-under-floor = { $count ->
    [one] { $count } rating inicial está por debajo del mínimo de la FIDE, así que ese jugador empieza
   *[other] { $count } ratings iniciales están por debajo del mínimo de la FIDE, así que esos jugadores empiezan
    } sin rating.
notice-openings-late = { $count ->
    [one] Se ignora { $count } rating de un archivo
   *[other] Se ignoran { $count } ratings de archivos
    }, porque el jugador ya tenía uno.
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

## The command

cli-heading = { $rules }, a { $day }. No es un rating oficial.
cli-warning = Aviso: { $text }
cli-rules-chosen = { $why } Elige otras con --rules.
cli-no-clock = { $text } Indícalo con --clock.
cli-later-games = { $count ->
    [one] { $count } partida es posterior al { $day } y no cuenta.
   *[other] { $count } partidas son posteriores al { $day } y no cuentan.
    }
cli-date-order = La fecha «{ $text }» de la línea { $line } es ambigua: { $one } o { $other }. Ninguna fila aclara el orden de día y mes. Indica --date-order dmy o --date-order mdy.
cli-date = { $count ->
    [one] { $count } partida no tiene
   *[other] { $count } partidas no tienen
    } fecha. Indícala con --date 2026-09-03.
cli-cannot-write = No se pudo escribir la salida ({ $detail }).
