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
left-out-irregular = El árbitro dio ½-0 o 0-0, y eso no cuenta para el rating
left-out-unequal-clocks = La FIDE no valora partidas rápidas con tiempos distintos para cada jugador
left-out-unrated-match = La FIDE no valora un match con un jugador sin rating
by-the-arbiter = { $result }, por decisión del árbitro
left-out-expelled = Uno de los jugadores fue expulsado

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
why-won-and-fell = Hubo victorias, pero el mes se valora en conjunto y las demás partidas pesaron más.
why-first-rating = Primer rating, calculado con los resultados contra rivales con rating.
why-still-unrated = El primer rating exige cinco partidas contra rivales con rating, medio punto y alcanzar el mínimo de la FIDE.
why-k = K es { $k }: { $reason }.
why-first-games = Solo se muestran las primeras { $count } partidas.
why-house-normal = Sistema normal: de { $start } a { $rating }.
why-house-simplified = Más de la mitad de los puntos sin subir, así que se aplica el sistema simplificado. Los puntos exigidos eran { $share }, lo que da { $rating }.
why-house-levelled = Quedó por delante de { $rival } sin perder su encuentro, y se iguala a { $rating }.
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
json-syntax = El archivo de partidas falla en la línea { $line }, columna { $column }: falta una coma, un corchete o unas comillas, o hay algo que JSON no admite.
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
club-file-unreadable = { $count ->
    [one] { $count } cambio del archivo está dañado y se dejó fuera.
   *[other] { $count } cambios del archivo están dañados y se dejaron fuera.
    }
club-file-alone = Un archivo de club o un feed se abre solo, sin otros archivos.
rules-unknown = No hay reglas llamadas «{ $name }». Usa { $codes } o { $last }.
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
notice-under-way = { $event } está en curso. Hasta que se cierre, sus partidas dan solo el cambio normal.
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
cli-date-order = La fecha «{ $text }» de la línea { $line } es ambigua: { $one } o { $other }.
cli-no-order = Ninguna fila aclara el orden del día y el mes.
cli-give-order = { $doubt } { $cause } Indica --date-order dmy o --date-order mdy.
cli-year = La fecha «{ $text }» de la línea { $line } no tiene año. Indícalo, como en --year { $year }.
cli-date-above = O dale a cada una la fecha de la fila de arriba, con --date-from-above.
cli-result = Indica qué significa «{ $text }», como en --result '{ $text }=1-0'. Escribe * para una partida sin jugar.
cli-columns = Indica qué hay en cada columna, como en --columns { $columns }
cli-encoding = { $text } (--encoding elige otra codificación.)
cli-sheet = Hoja «{ $name }»: { $kind }. (--skip-sheet deja una hoja fuera.)
cli-event-changes = Lo que cambió el torneo. { $name }
cli-date = { $count ->
    [one] { $count } partida no tiene
   *[other] { $count } partidas no tienen
    } fecha. Indícala con --date 2026-09-03.
cli-cannot-write = No se pudo escribir la salida ({ $detail }).
cli-not-trf = Esto no es un TRF: no tiene ninguna línea de jugador que empiece por 001.
cli-not-swiss = Este torneo no es un suizo.
cli-trf-not-whole = No se calcula nada de un archivo con líneas que no se pueden leer.
cli-no-rounds = Ningún registro 142 o XXR da el número de rondas, así que ninguna se toma como la última.
cli-no-first-color = Ningún registro 152 o XXC da el primer color, así que el primer jugador lleva blancas.
cli-all-paired = Ya están emparejadas todas las rondas: el torneo tiene { $count }.
cli-round-differs = el archivo tiene { $stored }, y las reglas dan { $right }
cli-checked = Rondas comprobadas: { $rounds }. Rondas que difieren: { $differing }.
cli-one-event = La clasificación necesita un solo torneo, y aquí hay { $count }.
cli-system-guessed = El archivo no dice qué tipo de torneo es. Por sus partidas se toma como: { $system }.
cli-tie-break-unknown = Aquí no se conoce el desempate «{ $code }». Elige otros con --tie-breaks.
cli-left-out = { $name } se retiró antes de la mitad de sus partidas, y queda fuera.

## Every page

nav-main = Principal
nav-calculator = Calcular
nav-ranking = Ranking
nav-open = Abrir archivo
nav-club = Mi club
language = Idioma
footer-private = Todo se calcula en este dispositivo. No se envía nada si no lo pides.
loading = Cargando…
cancel = Cancelar
choose = Elige…
today = Hoy
ranking-latest = La última ({ $day })
nameless = (jugador borrado)
remove-named = Quitar { $name }
add-player = Añadir un jugador
page-previous = Anterior
page-next = Siguiente
page-of = { $page } de { $pages }
link-title = Este enlace no se puede abrir
link-damaged = El enlace está dañado o se cortó. Pídelo de nuevo y cópialo entero.
route-unknown = No hay ninguna página en esta dirección. Puede que el enlace se haya cortado, o que sea de una versión más nueva de la aplicación.
limit-link = El enlace supera el límite de 16 KB.
link-go-on = Seguir sin él
link-copy = Copiar el enlace
link-copied = Copiado. El enlace abre este mismo cálculo.
field-required = Rellena este campo.
field-number = Escribe un número entre { $least } y { $most }.
field-whole = Escribe un número entero entre { $least } y { $most }.
field-points = Escribe puntos enteros o medios, entre 0 y { $most }.
clock-hint = Minutos más segundos por jugada, como 10+5.
clock-unreadable = Escribe minutos más segundos, como 10+5, o - si no hubo reloj.
worker-failed = Una parte de la aplicación no se pudo cargar o se quedó sin memoria. Comprueba la conexión e inténtalo de nuevo. Si estabas abriendo un archivo, puede estar dañado.
worker-other-build = La aplicación se ha actualizado. Recarga la página.
save = Guardar
close = Cerrar
undo = Deshacer
withdraw = Retirar
labelled = { $label }: { $text }
clock-example = como 10+5
download-failed = El navegador no dejó descargar el archivo.

## Opening a file

open-title = Abrir un archivo de partidas
open-lead = Mira el ranking que dan las partidas de un archivo. El archivo no sale de este dispositivo.
open-choose = Elegir un archivo
open-drop = o suéltalo aquí
open-reading = Leyendo las partidas…
open-cancelled = Cancelaste la lectura.
open-nothing-changed = No se ha cambiado nada de lo guardado.
open-without-those = Ver el ranking sin esas filas
open-help = ¿Qué archivos puedo abrir?
open-help-sheet = Una hoja con una partida en cada fila, como esta. El ritmo es opcional.
open-help-header = Fecha,Blancas,Negras,Resultado,Ritmo
open-help-others = También libros de Excel y LibreOffice, cuadros de torneo, una lista de jugadores con su rating, archivos PGN, informes de torneo de la FIDE (TRF) y los archivos de Escalafón. Se pueden abrir varios a la vez.
open-no-file = ¿No tienes un archivo a mano?
demo-open = Ver el club de ejemplo
problems-title = { $count ->
    [one] { $count } fila no se pudo leer y queda fuera.
   *[other] { $count } filas no se pudieron leer y quedan fuera.
    }
problems-rest = Las demás filas
ask-date-order = La línea { $line } dice «{ $text }». ¿Qué día es?
ask-date = { $count ->
    [one] { $count } partida no tiene fecha. ¿Cuándo se jugó?
   *[other] { $count } partidas no tienen fecha. ¿Cuándo se jugaron?
    }
ask-date-use = Usar esta fecha
ask-result = En la columna de resultados pone «{ $text }». ¿Qué resultado es?
ask-clock = Ritmo de las partidas que no lo indican
ask-clock-use = Usar este ritmo
keep-button = Guardar como mi club
file-gone = El archivo ya no está abierto. Ábrelo de nuevo.

## Clubs

clubs-none = Aún no hay ningún club guardado en este navegador.
club-not-here = Este club no está guardado en este navegador.
store-refused = Este navegador no dejó usar su almacenamiento. Puede que esté lleno o en modo privado.
club-name = Nombre del club
club-start = Crear un club
club-create = Crear el club
club-rename = Cambiar el nombre
club-open-file = Abrir el archivo de mi club
club-from-games = O empieza con una hoja de cálculo u otro archivo de partidas
club-unreadable = Un club que no se puede leer
club-empty = El club aún no tiene jugadores. Añádelos primero, o según vayan viniendo a jugar.
clubs-others = Otros clubes
club-in-the-way = Este navegador tiene una copia de este club que no se puede leer, y no se va a sobrescribir. En «Mi club», descárgala y quítala; luego abre tu archivo de nuevo. { $why }
about-fide = Como lo hace la FIDE. Los jugadores necesitan un rating de partida, o cinco partidas contra quien lo tenga.
about-utuado = Todos empiezan en 1000, con un rating por ritmo. Va bien para un club que juega cada semana; los jugadores pueden reportar sus partidas.
about-puerto-real = Todos empiezan en 1000 y nunca bajan de ahí. El rating cambia una vez por torneo.
about-elo = El más sencillo: un solo rating desde 1500, que se mueve tras cada partida.
about-glicko2 = Como los ratings de las webs de ajedrez, desde 1500 y con uno por ritmo.

## The ranking

source-file = De un archivo · sin guardar
source-demo = Ejemplo · jugadores inventados
source-club = Guardado en este navegador
ranking-empty = Aquí todavía no hay ranking. Abre un archivo de partidas o echa un vistazo al club de ejemplo.
ranking-calculated = Calculado el { $day } con { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    }.
ranking-as-of = Lista de
ranking-other-views = Meses anteriores y otras reglas
ranking-form-key = Bajo cada nombre van sus cinco últimos resultados, el más reciente a la derecha.
view-month = Así estaban las cosas en { $month }.
view-rules = Estos no son los números del club: son sus partidas con otras reglas ({ $rules }).
view-usual = Ver los números actuales
share = Compartir
ranking-nobody = Nadie tiene todavía una partida que cuente. Cada jugador aparece aquí con la primera.
ranking-how = Cómo se calculan estos ratings
not-official = Este no es un rating oficial de la FIDE ni de ninguna federación.
search = Buscar un jugador
search-nobody = Ningún nombre coincide. Prueba con menos letras.
moved-up = sube { $count ->
    [one] { $count } puesto
   *[other] { $count } puestos
    }
moved-down = baja { $count ->
    [one] { $count } puesto
   *[other] { $count } puestos
    }

## A player's page

back-to-ranking = Volver al ranking
back-to-player = Volver a su página
player-place = N.º { $rank }
player-rank = Puesto
gap-above = A { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
    } de { $name }, n.º{"\u00A0"}{ $rank }.
gap-leader = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
    } por delante de { $name }.
gap-level = Empata con { $name }.
next-title = Próxima partida
next-board = Mesa { $number }
next-against = contra { $name }
player-best-wins = Mejores victorias
player-opponents = Rivales
player-versus = Cara a cara con otra persona
chart-title = El rating con el tiempo
chart-touch = Toca la gráfica para leer un día.
why-rounded = Lo que da cada partida se muestra redondeado. Juntas dan exactamente { $change }.
versus-choose = Elige un rival para ver sus partidas contra { $name }.
versus-none = Todavía no han jugado ninguna partida que cuente.
versus-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
    }
versus-draws = { $count } en tablas
versus-games = Resultados de { $name }
player-no-games = Aún no ha contado ninguna partida. El rating aparece con la primera.
player-unlisted = Este jugador ya no está en las listas del club.
player-peak = Máximo ({ $month })
player-range = Lo probable es que su fuerza real esté entre { $low } y { $high }. Jugar estrecha este rango.
player-why = ¿Por qué cambió mi número?
player-record = Resultados por color
player-head-to-head = Cara a cara
chart-rating = El rating a lo largo del tiempo, de { $from } a { $to }. Las mismas cifras están más abajo.
chart-band = La franja sombreada es el rango.
working = diferencia { $gap }, esperado { $expected }
working-limited = diferencia { $gap } contada como 400, esperado { $expected }
working-toward-first = cuenta para el primer rating
player-months = El número al cerrar cada mes

## The calculators

calc-title = Cambio de rating
calc-others = Más calculadoras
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
calc-newcomers = Quien no tiene margen escrito se toma como recién llegado (± { $margin }). Los márgenes de los rivales están en «Más opciones».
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
norm-not-met = No se alcanza
norm-needs = Un rendimiento de { $performance } exige { $points } de { $games }.
norm-average-low = La media de los rivales es { $average }, y debe ser de { $least }.
norm-needs-games = { $count ->
    [one] Falta { $count } partida
   *[other] Faltan { $count } partidas
    }.
norm-counted = Para este título, el tuyo cuenta como { $performance }.
first-low-opponent = Desde marzo de 2024 la FIDE no tiene a nadie por debajo de { $floor }. Un número menor puede ser un rating nacional o de club, y esa partida no cuenta: deja ese rating vacío.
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
norm-note = El rival más bajo se sube al mínimo de cada título. Una norma real depende también de los títulos y las federaciones de los rivales, que aquí no se comprueban.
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
step-level-to = { $rating }, como { $rival }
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

## The guide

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

## Rules in plain words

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

## Saving and backups

saved = Guardado
now-ranked = ahora n.º { $rank }
undone = Deshecho
done-on = Hecho el { $day }
undone-on = Deshecho el { $day }
redo = Rehacer
already-so = No cambió nada: ya estaba así
already-received = No cambió nada: este mensaje ya se había recibido
redone = Rehecho
not-saved = Sin guardar: mira el aviso de arriba
unsaved = Los últimos cambios de { $club } NO se pudieron guardar: el almacenamiento del navegador está lleno o en modo privado. Se perderán al cerrar esta página. Descarga ahora el archivo del club.
save-again = Intentarlo de nuevo
backup-title = Copia de seguridad
backup-download = Descargar el archivo del club
backup-share = Enviarlo…
share-failed = No se pudo enviar el archivo. Descárgalo.
backup-arrived = ¿Está ya «{ $file }» en tus descargas?
backup-arrived-yes = Sí, lo tengo
backup-arrived-no = No, no llegó
backup-current = La copia del { $day } lo tiene todo.
backup-behind = { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
    } desde la copia del { $day }.
backup-never = { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
    }, y aún no hay copia.
backup-why = El club solo está en este navegador, que puede borrarlo: un iPhone lo hace tras una semana sin entrar.
backup-private = El archivo tiene datos privados, así que no lo publiques.
backup-merge = Combinar el archivo de otro voluntario
merged = El archivo trajo { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
    }.
merged-nothing = El archivo no trae nada nuevo.
restored = { $club } ya está guardado en este navegador.
restored-other = El archivo es de otro club, { $club }, así que no se combinó nada. Ahora tienes los dos, y este es { $club }.
store-damaged = { $count ->
    [one] { $count } cambio guardado no se puede leer. El club se muestra sin él.
   *[other] { $count } cambios guardados no se pueden leer. El club se muestra sin ellos.
    }
store-damaged-days = Fecha: { $days }.
store-damaged-help = Si tienes una copia de seguridad, combínala abajo: así vuelve lo que contenga. Si no, compara esos días con tus papeles.
store-damaged-give-up = Ya lo revisé: quitar este aviso
merge-undo = Deshacer la combinación ({ $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
    })
damaged-help = Lo guardado se ha dejado tal como estaba. Descárgalo para conservarlo. Si tienes una copia de seguridad, quita este club y abre después la copia.
damaged-download = Descargar lo guardado
remove-club = Quitar el club de este navegador
remove-warning = No se puede deshacer. Solo un archivo del club que hayas descargado, o una copia en GitHub, permite recuperarlo.
remove-sure = Tengo el archivo, o no necesito este club
remove-confirm = Quitar el club

## Changes and decisions

activity-title = Cambios y deshacer
action-create = Club creado
action-settings = Cambio de ajustes
action-import = Importación
action-game = Resultado anotado
action-correction = Partida corregida
action-void = Partida anulada
action-restore = Partida que vuelve a contar
action-player = Ficha guardada
action-merge-players = Fichas unidas
action-part-players = Fichas separadas
action-erase = Persona borrada
action-rating = Rating inicial o ajuste
action-rating-withdrawn = Rating inicial o ajuste retirado
action-report = Partida reportada
action-decision = Decisión
action-event = Cambio en un torneo
action-event-started = Torneo empezado
action-event-deleted = Torneo eliminado
action-late-entry = Inscripción tardía
action-pairing = Emparejamiento
action-withdrawal = Retirada
action-return = Vuelve al torneo
action-round-paired = Ronda { $round } emparejada
action-round-swapped = Intercambio en la ronda { $round }
action-round-taken-back = Ronda { $round } anulada
undo-impossible = Esto no se puede deshacer.
undo-changed-since = No se puede deshacer, porque después se cambió algo más.
redo-changed-since = No se puede rehacer, porque algo cambió después de deshacerlo.
record-gone = Esto ya no está en el club.
decide-first = Dos voluntarios cambiaron esto de distinta manera. Decide primero entre las dos, en «Cambios y deshacer».
question-settled = Esto ya se decidió mientras tanto.
refused-erased = Esto es de una persona que fue borrada, así que no se vuelve a anotar.
refused-player-gone = { $name } ya no está en la lista. Recupera primero su ficha, en «Cambios y deshacer».
refused-event-has-games = El torneo ya tiene partidas o descansos. Deshazlos primero, o elimina el torneo.
refused-event-gone = Su torneo fue eliminado.
refused-double-booked = { $name } tendría dos partidas o descansos en la ronda { $round } de un mismo torneo.
refused-entered-twice = { $name } estaría dos veces en { $event }.
refused-stranded-setting = Un cambio de reglas con fecha es de otro sistema de rating, y los dos no pueden valer a la vez.
refused-charge-stands = Un aviso de mala fe necesita su disputa. Deshaz primero el aviso, o recupera la disputa.
preview = Ver qué cambia
preview-title = Qué cambiaría
preview-now = Ahora
preview-after = Después
preview-nobody = Hoy no cambia el número de nadie.
preview-count = { $count ->
    [one] Cambia { $count } número.
   *[other] Cambian { $count } números.
    }
questions-waiting = { $count ->
    [one] { $count } cosa espera
   *[other] { $count } cosas esperan
    } tu decisión
question-conflict = Esto se cambió de dos maneras: { $subject }
question-version-of = La versión del { $day }
question-version-from = La versión del { $day }, hecha en «{ $device }»
question-removed = Quitado
question-keep-this = Quedarme con esta
question-same-game = Puede que esta partida se anotara en dos dispositivos, y de momento cuenta dos veces: { $game }
question-same-game-again = Dos voluntarios decidieron cosas distintas sobre esta partida, y puede que no cuente hasta que decidas: { $game }
question-one-game = Es una sola partida
question-two-games = Jugaron dos veces
question-same-name = Puede que { $one } y { $other } sean la misma persona, añadida en dos dispositivos.
question-one-person = Es la misma persona
question-one-person-named = Es la misma persona: { $name }
question-two-people = Son dos personas
question-same-number = El número { $number } se dio a { $one } y también a { $other }.
question-renumber = Dar otro número a { $name }
question-missing-player = { $name } se quitó de la lista, y aún tiene partidas o ratings.
question-keep-player = Dejar su ficha en la lista
question-missing-event = { $event } se eliminó, y aún tiene partidas o descansos. De momento cuentan como partidas sueltas.
question-restore-event = Recuperar el torneo
question-discard-games = Quitar también esas partidas
question-self-play = Se unieron dos fichas como una persona, pero jugaron entre sí: { $game }
question-discard-game = Quitar la partida
question-double-booked = { $name } tiene dos partidas o descansos en la ronda { $round }.
question-entered-twice = Se unieron dos fichas como { $name }, pero las dos están en { $event }.
question-stranded-setting = Este cambio es de un sistema de rating que el club ya no usa, y no hace nada: { $change }
question-charge-alone = Se dio un aviso de mala fe por una disputa que se deshizo: { $game }
question-discard-charge = Retirar el aviso

## Entering games

results-title = Anotar resultados
results-hint = Al tocar el resultado se guarda la partida. Con teclado: Intro elige el primer nombre, y 1, = o 0 dan el resultado.
results-see-games = Ver o corregir las partidas anotadas
results-which-day = El día ha cambiado desde que se abrió esta página. ¿Cuándo se jugó esta partida? Después toca su resultado.
results-today = Hoy, { $day }
picker-placeholder = Unas letras, o un número
picker-required = Elige un jugador de la lista.
picker-add = Añadir a «{ $name }» como jugador nuevo
picker-add-another = Añadir otro «{ $name }», una persona distinta
picker-namesake = El club ya tiene a { $name }. Si es la misma persona, vuelve a escribir el nombre y elígela de la lista.
picker-will-add = Jugador nuevo; se añade con esta partida.
clock-required = Escribe el ritmo, como 10+5, o - si no hubo reloj.
date-future = El { $day } aún no ha llegado.
game-not-counted = No cuenta. { $why }.
game-late = Se jugó en { $month }, así que se recalculan los meses siguientes. Estos son los números de hoy, tras todo ello.
games-show = Mostrar
games-left-out = Las que no contaron
games-any-month = Cualquiera
games-none = No hay partidas que coincidan. Cambia los filtros o anota resultados.
games-tap = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    }. Toca una para corregirla o anularla.
game-correct = Corregir una partida
game-void = Anular la partida
game-restore = Que vuelva a contar
game-entered = El club la anotó el { $day }.
swap-colors = Intercambiar los colores

## Players

players-none = Aún no hay jugadores. Añádelos aquí o al anotar resultados.
name-required = Escribe un nombre.
member-edit = Editar su ficha
member-ratings = Su rating y su historial
member-more = Otros nombres y federación
player-number = Número de jugador
member-number = Número de miembro
player-number-hint = Si el club da números de jugador, déjalo vacío para usar el siguiente.
number-taken = El número { $number } ya es de { $name }.
namesake-notice = El club ya tiene a { $name }. Dos personas pueden llamarse igual; un número de jugador o la fecha de nacimiento ayuda a distinguirlas.
validated = Validado: ha venido a una actividad del club
terms-accepted = Ha aceptado las condiciones del club
terms-day = Condiciones aceptadas el
terms-guardian = Padre, madre o tutor, si es menor
guardian-required = Si es menor, las condiciones las acepta su padre, madre o tutor. Escribe su nombre.
private-title = Privado: solo lo ve el club
birth-date = Fecha de nacimiento
born-in = nació en { $year }
email = Correo
phone = Teléfono
aliases = También conocido como
aliases-hint = Separa los nombres con ;
fide-id = ID de la FIDE
federation-rating = Rating federativo
federation-hint = El rating federativo solo sirve para ordenar la salida de un torneo. Para que cuente, anótalo como rating inicial.
ratings-title = Rating y ficha
rating-entry = { $day } · { $what } · { $pool }: { $amount }. { $note }
opening-title = Dar un rating inicial
opening-rating = Rating inicial
opening-day = A fecha de
opening-pool = Para qué partidas
opening-source = De dónde viene
opening-note = Nota privada (opcional)
opening-save = Guardar el rating inicial
openings-refused = Con las reglas del club todos empiezan igual. En los ajustes se pueden permitir ratings iniciales.
adjust-title = Ajustar el rating a mano
adjust-points = Puntos que se suman, o con - si se restan
adjust-day = Fecha del ajuste
adjust-reason = Motivo (privado)
adjust-save = Guardar el ajuste
adjust-unrated = Este jugador no tiene rating que ajustar en esa fecha.
reason-required = Un ajuste necesita un motivo.
limit-note = Una nota puede tener como mucho { $most } caracteres.
merge-title = Unir con una ficha repetida
merge-lead = Las partidas de la otra ficha pasan a este jugador, y su nombre queda como alias. Se puede deshacer.
merge-other = La otra ficha
merge-confirm = Unir las dos
merge-part = Volver a separar a { $name }
merge-joined = Ficha unida: { $name }
merge-same = Esa es esta misma ficha.
merge-played = { $one } y { $other } jugaron entre sí el { $day }, así que no pueden ser la misma persona.
erase-title = Borrar a esta persona
erase-undone = Borrar lo que aún se guarda de { $name }
erase-warning = No se puede deshacer. Se destruyen su nombre, sus números, sus contactos y toda nota sobre esta persona. Sus partidas quedan sin nombre, así que no cambia el rating de nadie. Los archivos del club descargados antes conservan sus datos: bórralos también.
erase-sure = Entiendo que no se puede deshacer
erase-confirm = Borrar para siempre
conduct-faults = { $count ->
    [one] { $count } falta
   *[other] { $count } faltas
    } por mala fe; se borra el registro el { $day } si no hay otra.
conduct-suspended = No puede reportar, aceptar ni disputar partidas sueltas hasta el { $day }.
conduct-expelled = Expulsado del ranking el { $day }.

## Reports and discipline

inbox-title = Partidas reportadas
inbox-pending = { $count ->
    [one] { $count } pendiente
   *[other] { $count } pendientes
    }
inbox-empty = Aún no hay reportes. Cuando un jugador te cuente una partida, apúntala aquí. Cuenta cuando el club la confirma.
report-new = Apuntar un reporte
report-title = Una partida reportada
report-by = Quién la reporta
report-day = Reportada el
report-says = Según { $name }
report-received = Reportada el { $day }.
report-notified = Se avisó a { $name } el { $day }.
report-answered = { $name } respondió el { $day }.
report-decided = El club decidió el { $day }.
report-version-stood = Vale la versión de { $name }: { $game }
report-game-corrected = El club corrigió después la partida: { $game }
report-game-voided = El club anuló después la partida.
report-disputed-late = La disputa llegó tarde: el plazo para responder terminó el { $day }. El club decide si la atiende.
report-reopened = Llegó una disputa después de la decisión del club. Esa decisión vale hasta que decidas de nuevo.
report-already-entered = El club ya tiene una partida entre estos dos ese día.
reports-off = Las reglas del club no admiten partidas reportadas.
report-too-late = La partida fue { $days } días antes del reporte, y el plazo es de { $most }.
reporter-unlisted = Quien reporta debe estar en la lista del club. Añádelo primero.
contacts-required = Si el rival no está en la lista, hacen falta su correo y su teléfono.
report-suspended = { $name } no puede reportar, aceptar ni disputar partidas sueltas hasta el { $day }.
report-expelled = { $name } fue expulsado del ranking.
state-received = Aún no se ha avisado al rival
state-notified = Avisado: el rival tiene hasta el { $day }
state-accepted = Aceptada; falta que el club la revise
state-silence = Aceptada por silencio; falta que el club la revise
state-waiting = Espera al club: { $why }
state-disputed = Disputada; decide el club
state-confirmed = Confirmada
state-rejected = Rechazada
hold-undelivered = el aviso no llegó
hold-no-terms = el rival nunca aceptó las condiciones del club
hold-barred = el rival no puede aceptar partidas
step-day = Fecha del siguiente paso
step-tell = Hay que avisar a { $name }, con el aviso o en persona. Sus días para responder cuentan desde este paso.
step-notify = Escribir el aviso al rival
step-undelivered = El aviso no llegó
step-accept = { $name } la acepta
step-dispute = { $name } dice que no fue así
step-confirm = Confirmar la partida
step-confirm-version = Confirmar la versión de { $name }
step-reject = Rechazarla
step-not-now = Este paso no se puede dar en este momento.
step-too-early = La fecha no puede ser anterior al { $day }.
dispute-never-played = La partida nunca se jugó
dispute-words = Lo que dice (privado)
dispute-save = Guardar la disputa
dispute-same = Es igual que el reporte. Cambia lo que el rival disputa.
charge-title = La disputa parece de mala fe
charge-lead = Perder una disputa no es falta. Sigue solo si un testigo u otra evidencia demuestra que de verdad perdió.
charge-evidence = La evidencia (privada)
charge-give = Redactar el aviso
evidence-required = El aviso debe incluir la evidencia.
charge-notice = Para { $name }: { $club } cree que disputaste una partida del { $played } que sí perdiste. La evidencia: { $evidence } Puedes dar tu versión hasta el { $day }, y después el club decidirá.
charge-pending = Aviso de mala fe, { $day }
charge-proved = Mala fe probada, { $day }
charge-dismissed = Sin mala fe, { $day }
charge-answer = Su respuesta (privada)
charge-answer-save = Guardar su respuesta
charge-answered = Respondió el { $day }:
charge-wait = El club podrá decidir cuando responda, o pasado el { $day }.
charge-open = Decide primero sobre el aviso de mala fe.
charge-uphold = La mala fe está probada
charge-dismiss = No está probada
charge-confirm = Registrar la falta
fault-first = Primera falta: la partida cuenta con su resultado real y se restan { $points } puntos.
fault-second = Segunda falta: la partida cuenta, y durante { $months } meses no puede reportar, aceptar ni disputar partidas sueltas.

## Settings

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

## Importing
event = Torneo
round = Ronda
events-count = { $count ->
    [one] { $count } torneo
   *[other] { $count } torneos
    }
white-rating = Rating de blancas
black-rating = Rating de negras
colors-unknown = Colores desconocidos
colors-first-white = El primer nombre llevó blancas
in-round = Ronda { $round }: { $cause }
file-not-text = No es un archivo de partidas: la línea { $line } no es texto. Si es una hoja, guárdala de nuevo como CSV o xlsx.
workbook-unreadable = No es un libro de cálculo legible. Puede estar dañado, tener contraseña, o ser un zip u otro tipo de documento.
limit-unzipped = Una vez descomprimido, el archivo supera el límite de 256 MB.
line-unclear = Escribe cada partida como «Ana - Beto 1-0».
cross-table-extra = Esta fila no tiene su columna en el cuadro.
sides-disagree = Las líneas de { $one } y { $other } no coinciden sobre su partida.
trf-round-unreadable = Esta ronda no tiene rival, color y resultado en sus columnas.
trf-no-number = El jugador no tiene número inicial.
trf-number-twice = El número inicial { $number } está repetido.
trf-no-opponent = Ningún jugador tiene el número { $number }. Puede que el archivo esté cortado.
trf-record-unreadable = Este registro no está escrito como pide un TRF.
trf-teams = Es un torneo por equipos, y aquí solo se emparejan o clasifican los individuales.
trf-acceleration = Este torneo usa emparejamientos acelerados, que aquí no se hacen.
trf-other-pairing = Este torneo se empareja por «{ $system }». Aquí solo se usa el sistema holandés de 2026.
trf-extra-points = El registro 299 da puntos extra o penalizaciones, que aquí no se cuentan.
trf-scoring = No se puede usar esta puntuación. Los puntos van de medio en medio hasta 10, iguales para ambos colores, y la victoria es lo que más vale.
warn-trf-tie-break = Aquí no se conoce el desempate «{ $code }», así que los puestos pueden diferir de los del archivo.
warn-trf-standings = La clasificación puede diferir de la del archivo. { $cause }
ask-event-over = ¿Ha terminado «{ $name }»? Su última partida es reciente. Se toma como terminado.
ask-event-under-way = ¿Ha terminado «{ $name }»? Se toma como aún en curso.
event-is-under-way = Sigue en curso
event-is-over = Ya terminó
warn-trf-points = En { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
    }, la columna de puntos no coincide con las rondas. Se usan las rondas.
warn-year-first = «{ $text }» se lee con el año delante, como pide el formato: { $day }.
warn-sheet-skipped = La hoja «{ $name }» se pasa por alto. { $cause }
warn-sheet-retold = Todas las partidas jugadas de la hoja «{ $name }» están también en la lista de partidas, así que esa hoja se omite. Si son otras partidas, ábrela como un archivo aparte.
warn-sheet-overlaps = La hoja «{ $name }» quizá repite la lista de partidas, pero no coincide con ella. Cuentan las dos. Partidas con los mismos jugadores y resultado: { $count }. Si son las mismas partidas, deja fuera una de las hojas.
warn-unknown-key = «{ $key }» no es un campo de un archivo de partidas, y se ignora.
warn-name-in-name = «{ $name }», en la línea { $line }, se toma por otro jugador distinto de «{ $other }». Si es el mismo, deja ahí solo el nombre.
warn-date-out-of-place = La fecha «{ $text }» de la línea { $line } se lee como { $day }, lejos de las filas vecinas. Revisa el día y el mes.
result-in-words = Estas palabras no dicen con claridad quién ganó.
column-forfeit = Ganada por incomparecencia
column-rated = Valorada
encoding-used = { $file } no está en UTF-8 y se leyó como { $encoding }.
encoding-names = Revisa los acentos: { $names }
encoding-choose = Si están mal, elige otra codificación
encoding-western = Windows, occidental
encoding-mac = Mac antiguo
encoding-vietnamese = Vietnamita
encoding-central = Centroeuropea
encoding-cyrillic = Cirílica
encoding-turkish = Turca
sheet-games = una lista de partidas
sheet-players = una lista de jugadores
sheet-cross-table = un cuadro cruzado
sheet-wall-chart = un cuadro por rondas
sheet-own-games = las partidas de cada jugador
sheet-repeat = una repetición de otras hojas, que no cuenta
sheet-unread = sin leer
sheet-left-out = se deja fuera
sheet-named = «{ $name }»: { $kind }
sheet-headings = Se toman como títulos o notas: { $lines }
sheet-leave-out = Dejar fuera
sheet-take-in = Incluir
sheet-rounds-unread = La hoja parece tener rondas, pero sus celdas no se pueden leer. Escribe en cada una rival, color y resultado, como 12b1.
sheet-which-rating = Varias columnas pueden tener el rating. Indica cuál.
sheet-columns-guessed = La hoja tiene nombres y ninguna columna de resultados. Indica qué hay en cada columna.
page-archive = Esta página se guardó como archivo único. Guárdala de nuevo como «solo HTML», o copia su tabla y pégala.
page-no-table = Esta página web no tiene ninguna tabla de partidas ni de jugadores.
page-too-many-tables = Esta página web tiene más de { $most } tablas. Copia la que necesitas y pégala.
row-result-astray = Esta línea tiene un resultado, pero no en el sitio de una partida. Pon los jugadores y el resultado en sus columnas.
row-names-players = Esta línea nombra a dos jugadores y no se puede leer como partida. Si lo es, escríbela como «Ana - Beto 1-0».
result-in-unused-column = Este resultado está en una columna que no se usa. Si es otra partida, dale su propia fila.
result-letter-unknown = Esta letra puede significar más de un resultado.
result-odd-scores = Las dos puntuaciones no suman un punto.
result-no-winner = No hay ganador: pueden ser tablas o una partida sin jugar.
result-not-played = Sin jugar
list-line-unclear = Esta línea no es un nombre con su rating.
chart-cell-unreadable = Esto no es un rival y un resultado, como 12b1.
workbook-far-cell = El libro tiene una celda muy lejos de las demás. Bórrala o guarda la hoja como CSV.
pgn-open-comment = Esta partida está dentro de un comentario sin cerrar y no se lee. Cierra el comentario de arriba.
trf-misaligned = Las columnas de esta línea están descolocadas.
adjustment-unreadable = Un ajuste es un número entero de puntos, como -15.
date-order-open = El día y el mes podrían ir en cualquier orden. Escribe primero el año.
warn-header-unknown = La primera fila, «{ $text }», se toma como encabezado, y las columnas se reconocen por su contenido. Se entiende que el primer jugador lleva blancas.
warn-game-repeated = La partida de la línea { $line } tiene las mismas etiquetas y jugadas que la de la línea { $earlier }, y cuenta una sola vez.
warn-date-reversed = La fecha «{ $text }» de la línea { $line } tiene el día y el mes al revés que las demás, y se lee así.
warn-only-names = El archivo tiene nombres, pero ninguna partida ni rating que se pueda leer. Si una columna tiene ratings, indica cuál.
warn-row-missing = La hoja ya no tiene esta partida, que sigue en el club: { $game }.
warn-rows-missing = La hoja ya no tiene { $count } de sus partidas anteriores. Siguen en el club.
warn-player-withdrawn = Tras las correcciones, «{ $name }» no tiene partidas y se quita.
warn-ratings-unused = { $count ->
    [one] { $count } rating no se usa, porque ese jugador ya tiene
   *[other] { $count } ratings no se usan, porque esos jugadores ya tienen
    } rating inicial. Se puede dar uno nuevo en la página de cada jugador.
warn-lists-joined = El archivo tiene varias listas y estas reglas llevan una sola, así que solo se usa un rating de cada jugador.
rules-chosen-one-list = El archivo no indica reglas y tiene una sola lista para todas las partidas, así que se usa Elo simple.
rules-chosen-several-lists = El archivo no indica reglas y tiene listas por ritmo con ratings bajo el mínimo de la FIDE, así que se usa Glicko-2.
rules-offer-openings = Cambiar las reglas del club para aceptar ratings iniciales
rules-offer-pools = Cambiar las reglas del club para llevar una lista por ritmo
rules-offer-method = Cambiar las reglas del club a { $rules }
rules-offer-preset = Usar reglas que aceptan los ratings del archivo: { $rules }
reading-day-first = Las fechas se leen con el día antes del mes.
reading-month-first = Las fechas se leen con el mes antes del día.
reading-year = «{ $text }» es de { $year }, y las demás fechas siguen a partir de ahí.
reading-date = Las partidas sin fecha llevan la del { $day }.
reading-date-above = Una fila sin fecha lleva la de la fila de arriba.
reading-result = «{ $text }» se lee como { $result }.
reading-same-sheet = Partidas que se toman por las añadidas el { $day }: { $count }.
reading-other-sheet = Partidas que se toman por nuevas, aunque se parecen a las añadidas el { $day }: { $count }.
reading-change = Cambiar
ask-odd-date = La línea { $line } dice «{ $text }», que solo admite un orden, pero puede ser un error.
ask-year = La línea { $line } dice «{ $text }». ¿De qué año es?
ask-no-winner = Algunas partidas no tienen ganador. ¿Qué resultado es?
ask-same-sheet = { $count ->
    [one] { $count } partida tiene los jugadores y el resultado de una añadida
   *[other] { $count } partidas tienen los jugadores y resultados de partidas añadidas
    } el { $day }. ¿Es la misma hoja otra vez?
same-sheet-yes = Sí, añadir solo lo nuevo
same-sheet-no = No, se jugaron otra vez
corrections-title = Correcciones
corrections-all = Para las { $count }
correction-made = { $before } se corrige a { $after }.
correction-both = { $before } se queda, y { $after } se añade como otra partida.
correction-refused = { $before } se queda, y la fila { $after } se deja fuera.
correction-asked = El club tiene { $before }, y el archivo tiene { $after }. ¿Cuál vale?
correction-correct = Corregir la partida
correction-add = Son dos partidas
correction-keep = Dejarla como estaba
count-corrections = { $count ->
    [one] { $count } corrección
   *[other] { $count } correcciones
    }
with-detail = { $text } ({ $detail })
and-more = y { $count } más
review-new-games = Partidas nuevas
review-new-players = Jugadores nuevos
review-games-read = Las partidas tal como se leyeron
review-pool = Las partidas sin reloj van a la lista «{ $pool }».
open-see-ranking = Ver el ranking
column-second-score = Puntos del segundo jugador
column-unrated = No valorada
column-from = Rating desde
column-adjustment = Ajuste
column-junior-until = Juvenil hasta
export-ranking-note = Al abrirlo de nuevo, este archivo da cada rating como inicial. No tiene partidas, historial ni reglas.
export-no-rules = Este archivo no guarda las reglas. Cuando lo abras de nuevo, elige { $rules }.
export-no-settings = Este archivo no guarda las reglas propias del club. El archivo de partidas sí.
export-differs = Al abrirlo de nuevo, este archivo cambia el ranking de { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
    }. No incluye los cambios de reglas por fecha, las sanciones ni los ajustes de los torneos. Solo el archivo del club lo tiene todo.
night-title = Noche de club
night-of-season = Para la ronda de hoy de { $name }, empareja aquí
night-tick-two = Marca a dos o más para emparejarlos.
night-note-waiting = Apuntar como a la espera de rival
roster-twice = { $name } está en dos filas. Vacía una de ellas.
listing-hides = Se oculta a quien lleva { $count ->
    [one] { $count } mes
   *[other] { $count } meses
    } sin jugar.
ranking-none-listed = Ahora mismo no hay nadie en esta lista.
wall-hint = Cada jugador sale desde su primer rating o partida, salvo que haya dejado el club o esté oculto por no jugar.
night-who-came = ¿Quién ha venido?
night-more = ¿Quién más quiere jugar?
night-here = Están aquí, libres
night-regulars = Habituales
night-newcomer = Otra persona, o alguien nuevo
night-tick-finished = Marcar a todos los que han terminado
night-pair = Emparejar a { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
    }
night-nobody-free = Marca primero a quienes quieren jugar. A quien está en una mesa no se le puede emparejar.
night-needs-two = Para una partida hacen falta dos. Marca a alguien más.
night-is-playing = { $name } tiene mesa esta noche.
night-has-result = Esta mesa tiene resultado. Quítalo primero.
night-no-opponent = aún sin rival
night-waits = Aún sin rival: { $name }
night-white-first = El primero lleva blancas.
night-swap-hint = Para cambiar a dos jugadores, toca un nombre y luego el otro.
night-swap-second = Ahora toca el otro nombre, o el mismo para cancelar.
night-large = Ver en grande
night-usual-size = Tamaño normal
night-send = Enviar las mesas en un mensaje
night-earlier = Mesas anteriores sin resultado
boards-count = { $count ->
    [one] { $count } mesa
   *[other] { $count } mesas
    }
system-keizer = Temporada Keizer
keizer-about = Juega quien viene, sin inscribirse. Una victoria vale más contra alguien que va arriba en la clasificación.
keizer-settings = Cuánto vale cada cosa
keizer-tonight = La ronda de hoy
keizer-excuses = Ausencias justificadas
keizer-top = Valor del primer puesto (si se deja vacío, el triple del último)
keizer-win = Victoria, del valor del rival
keizer-draw = Tablas, del valor del rival
keizer-loss = Derrota, del valor del rival
keizer-odd-share = Quedarse sin rival, del valor propio
keizer-excused-share = Ausencia justificada, del valor propio
keizer-most-excused = Ausencias justificadas que puntúan
keizer-no-repeat = Rondas hasta que dos pueden volver a enfrentarse
keizer-own-value = Valor propio: { $value }
keizer-term = Ronda { $round }, { $cause }: { $share } × { $value } = { $scored }
keizer-beat = ganó a { $name }
keizer-drew = tablas con { $name }
keizer-lost = perdió con { $name }
keizer-excused = ausencia justificada
keizer-odd = sin rival
convention-keizer = Cada puesto tiene un valor. Tras cada ronda se recalculan los puestos, y todas las rondas se puntúan otra vez con los valores nuevos.
group = Grupo
groups = Grupos
groups-hint = Una sección, un colegio o un equipo. Separa dos con una coma.
group-everyone = Todos
group-under = Sub-{ $age }
group-senior = { $age } años o más
has-left = Ha dejado el club y no sale en las listas
left-on = Dejó el club el
listing-title = Quién sale en la lista
listing-hide = Ocultar a quien no juega desde hace
listing-never = No ocultar a nadie
listing-change = Mostrar el cambio de
listing-labels = Grupos que se publican
listing-labels-hint = Las edades nunca se publican, ni los grupos de quien se publica con sus iniciales.
listing-save = Guardar los ajustes de la lista
months-count = { $count ->
    [one] { $count } mes
   *[other] { $count } meses
    }
change-in-month = El cambio es el de { $month }.
change-in-months = El cambio es de { $first } a { $last }.
season-title = Premios de la temporada
season-from = Desde
season-to = Hasta
season-least = Mínimo de partidas
season-least-hint = Para el mayor progreso y el mejor porcentaje hace falta un mínimo de { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    }.
season-backwards = El primer día es posterior al último.
award-improved = Mayor progreso
award-active = Más partidas
award-score = Mejor porcentaje
award-upset = Mayor sorpresa
award-streak = Mejor racha
award-gain = { $gain } en { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    }
award-share = { $percent } %: { $points } de { $count }
award-gap = ganó a { $name }, que tenía { $gap } puntos más, el { $day }
award-wins = { $count } victorias seguidas
champions-title = Campeones anteriores
prizes-title = Premios
prizes-so-far = Tal como va. El torneo no ha terminado.
prizes-places = Premios para los primeros puestos
prizes-bands = Un premio para el mejor por debajo de cada uno de estos ratings
prizes-groups = Un premio para el mejor de
prizes-one-each = Un solo premio por persona
prizes-save = Guardar los premios
prize-overall = Puesto { $place }
prize-place = n.º { $place } en la clasificación
prize-under-rating = Rating menor de { $rating }
start-has-ratings = ¿El club ya tiene ratings?
start-own-ratings = Sí, nuestra propia lista
start-fide-ratings = Sí, ratings FIDE
start-no-ratings = No, empezamos de cero
start-recommended = Recomendadas para tu club.
summary-fide = Como el rating oficial
summary-utuado = Todos empiezan igual
summary-puerto-real = Cambia en cada torneo
summary-elo = Un solo rating sencillo
summary-glicko2 = Como el ajedrez en línea
roster-title = Añadir varios jugadores
roster-lead = Escribe cada nombre y su rating de hoy, o pega la lista entera. Intro pasa al campo siguiente. El rating puede quedar vacío.
roster-lead-names = Escribe cada nombre, o pega la lista entera. Intro pasa al campo siguiente. Con estas reglas todos empiezan igual.
roster-name = Nombre { $number }
roster-from-file = O abre una hoja de cálculo
roster-too-long = Aquí se pueden añadir como mucho { $most } jugadores de una vez. Abre una lista más larga como archivo.
roster-has-already = El club ya tiene a { $name }. Vacía esa fila. A un tocayo se le añade con «Añadir un jugador».
wall-title = Lista para el tablón
wall-print = Imprimir la lista del tablón
to-do-title = Pendiente
to-do-tonight = Las mesas de hoy
to-do-results = { $count ->
    [one] Falta { $count } resultado
   *[other] Faltan { $count } resultados
    }
to-do-all-in = Están todos los resultados
to-do-round-results = Anotar los resultados de la ronda { $round }
to-do-reports = { $count ->
    [one] Hay { $count } reporte pendiente
   *[other] Hay { $count } reportes pendientes
    }
to-do-publish = { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
    } desde la última vez que publicaste desde este dispositivo
device-title = Poner nombre a este dispositivo
device-name = Nombre de este dispositivo
device-hint = Por ejemplo, «Móvil de Pilar». Saldrá junto a los cambios que se hagan aquí desde ahora, y nunca se publica.
action-device-named = Dispositivo con nombre
warn-erased = El archivo nombra a una persona borrada. Sigue borrada.
warn-same-day = { $count ->
    [one] { $count } partida nueva tiene
   *[other] { $count } partidas nuevas tienen
    } el día y los jugadores de otra del club, con distinto resultado, colores o ritmo. Si es una corrección, anula la antigua.
count-new-games = { $count ->
    [one] { $count } partida nueva
   *[other] { $count } partidas nuevas
    }
count-new-players = { $count ->
    [one] { $count } jugador nuevo
   *[other] { $count } jugadores nuevos
    }
count-unplayed = { $count } sin jugar
count-byes = { $count ->
    [one] { $count } descanso
   *[other] { $count } descansos
    }
count-openings = { $count ->
    [one] { $count } rating inicial
   *[other] { $count } ratings iniciales
    }
count-known = { $count } ya en el club
import-title = Añadir partidas de un archivo
import-lead = Verás qué hay de nuevo antes de guardar nada.
import-offer = Añadir a { $club }…
import-add = Añadir a { $club }
import-answer-first = Responde primero a las preguntas de arriba.
paste-title = O pégalas o escríbelas
paste-label = Celdas de una hoja de cálculo, o líneas como «Ana - Beto 1-0»
paste-read = Leer esto
paste-name = Texto pegado
columns-title = Cómo se leyeron las columnas
columns-use = Usar estas columnas
column-ignored = No se usa
column-winner = Ganador
column-loser = Perdedor
name-who = ¿Quién es «{ $name }»?
name-is = La misma persona que { $name }
name-is-erased = La persona borrada, que tenía estas partidas
name-is-other = Otra persona
names-all = Ver los { $count } nombres parecidos
names-all-same = Cada pareja es una sola persona
roster-day = Los ratings son del (hoy, si se deja vacío)

## Exporting
export-title = Exportar a Excel o PGN
export-game-file = Archivo de partidas
export-history = Descargar el historial
export-hint = No llevan datos privados ni son una copia de seguridad: esa es el archivo del club. El historial de un jugador está en su ficha.
sheet-clock = Ritmo
sheet-list = Lista
sheet-marks = Observaciones
sheet-line = Periodo
sentences = { $first } { $next }
last-change = Último cambio
games-all = Todas
question-only-game = Solo { $game }
question-keep-both = Conservar los dos cambios
merged-erasure = El archivo trajo { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
    }. En él se borró a una persona, y ahora también aquí; eso no se puede deshacer.
undo-has-games = Este jugador ya tiene partidas o ratings. Deshazlos primero, o une o borra su ficha.

## Events
events-title = Torneos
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
print = Imprimir
print-blank = Imprimir una hoja en blanco para los resultados
played-on = Jugadas el
round-free = Descansa: { $name }
layout = Cómo se muestra la ronda
layout-boards = Mesas
layout-names = Por nombre
layout-large = Proyector
board = Mesa
other-results = Incomparecencias y otros resultados
unpair = Quitar este emparejamiento
pairing-title = Emparejar a mano
pairing-working = Emparejando…
pairing-cancelled = Se canceló el emparejamiento, y no cambió nada.
end-after-round = Terminar el torneo tras la ronda { $round }
event-to-close = Ver los nuevos ratings y cerrar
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
event-settings = Cambiar o borrar el torneo
event-date-hint = Las partidas con la fecha o el ritmo anteriores toman los nuevos.
event-city = Localidad
event-federation = Federación (PUR…)
event-save = Guardar los cambios
event-delete-confirm = Sí, borrarlo
event-delete = Borrar el torneo y sus partidas
event-close = Cerrar el torneo
event-close-hint = Estos son los ratings que resultan al cerrar. Puedes reabrir el torneo para corregir algo.
trf-without-accents = TRF sin acentos
trf-accents-hint = Algunos programas de emparejamiento solo leen un TRF si los nombres no llevan acentos.
trf-loses = Lo que un TRF no puede guardar:
points-short = Pts
half-games-note = Quien no tiene puesto se retiró antes de la mitad de sus partidas. Aquí no cuentan para nadie, pero sí para el rating.
tie-breaks-tap = Toca un jugador para ver el cálculo.
tie-article = (FIDE C.07, artículo { $article })
board-offer = Estos dos tienen pendiente una partida de { $event }, ronda { $round }. ¿Es esta?
board-offer-reversed = Esa mesa tiene los colores al revés, y los conserva.
board-offer-yes = Sí, la del torneo
board-offer-no = No, es otra partida
event-reopen = Reabrir el torneo
event-is-closed = El torneo está cerrado. Reábrelo primero.
event-is-scheduled = Los emparejamientos de este torneo salen de los números iniciales, y no se pueden cambiar.
event-unfinished = { $count ->
    [one] { $count } partida no tiene
   *[other] { $count } partidas no tienen
    } resultado. Anota antes el resultado o la incomparecencia.
event-no-ratings = Aún no cuenta ninguna partida. Anota resultados en «Rondas».
event-ratings-month = El cambio es lo que dan las partidas de este torneo. El nuevo rating incluye también otras partidas o torneos del mismo periodo.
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

## Tie-breaks
tie-breaks = Desempates
tie-break-number = Desempate { $number }
tie-breaks-fixed = La puntuación y los desempates quedan fijos con el primer resultado.
tie-direct = Resultado particular
tie-wins = Partidas ganadas
tie-rounds-won = Victorias, con descansos e incomparecencias
tie-black-games = Partidas con negras
tie-progressive = Progresivo
tie-rounds-elected = Rondas en que se presentó
tie-average-buchholz = Buchholz medio de los rivales
tie-black-wins = Victorias con negras
tie-cut = { $name } menos el peor
tie-cut-two = { $name } menos los dos peores
tie-median = { $name } sin el mejor ni el peor
tie-median-two = { $name } sin los dos mejores ni los dos peores
about-direct = El puesto entre los empatados, por las partidas entre ellos. Si algunos no se enfrentaron, solo coloca a quien nadie podría alcanzar.
about-rounds-won = Rondas que dieron los puntos de una victoria, jugadas o no.
about-wins = Partidas ganadas en el tablero.
about-black-games = Partidas jugadas con negras.
about-black-wins = Partidas ganadas con negras.
about-progressive = La suma de los puntos que tenía tras cada ronda.
about-rounds-elected = Las rondas, menos ausencias, descansos pedidos y derrotas por incomparecencia.
about-average-buchholz = La media del Buchholz de los rivales.
about-average-rating = El rating medio de los rivales con los que jugó. No se usa si alguien no tiene rating.
about-performance = El rating medio de los rivales, más lo que da la tabla de la FIDE por el resultado. No se usa si alguien no tiene rating.
about-sonneborn = Los puntos de cada rival, por el resultado contra él.
about-koya = Puntos contra quienes lograron la mitad o más.
about-buchholz = La suma de los puntos de los rivales.
unplayed-round = Ronda { $round }, no jugada
after-round = Tras la ronda { $round }
term-cut = { $name }: { $value } (se descarta)
convention-league = En los desempates, una incomparecencia cuenta como partida. La ronda de descanso no puntúa.
convention-swiss = Según la FIDE, una ronda no jugada cuenta como una partida contra alguien con los mismos puntos que el jugador, hasta un límite. Las rondas tras una retirada cuentan como tablas para los desempates de los rivales.
left-out-unrated = El club no la computa

## Why this pairing?
why-title = ¿Por qué este emparejamiento?
why-same-score = Puntos antes de esta ronda: { $points } cada uno.
why-float = Puntos antes de esta ronda: { $higher } { $high }, { $lower } { $low }. Así que { $higher } baja de grupo y { $lower } sube.
why-alone = { $name } no tenía a nadie más en su grupo de puntos.
why-last-of-odd = El grupo era impar, y { $name } iba al final.
why-in-place-of = Contando a quienes bajaron a él, el grupo era impar. Sobró { $name }, y no { $last }, que iba al final, porque { $rule }.
trf-loses-forfeits = No van las incomparecencias que una retirada da en las rondas por venir.
why-no-opponent = { $name } no se emparejó en su grupo de puntos, porque { $rule }.
why-first-in-group = { $name } era quien primero quedaba libre en el grupo de abajo.
why-halves = La mitad alta de un grupo juega contra la baja, por orden. Al llegar a { $higher }, quien primero quedaba libre allí era { $lower }.
why-passed-over = Por orden, a { $name } le tocaba { $first }. Se descartó porque { $rule }.
why-exchange = Los dos están en la mitad baja de su grupo. Se enfrentan porque hubo que intercambiar jugadores entre las mitades.
why-bye = Juega un número impar, así que alguien descansa: quien tenga los menos puntos posibles y no haya descansado. Es { $name }, con { $points }.
why-not-by-rules = Las reglas solas, con los resultados actuales, no dan esto. Quizá el árbitro emparejó a mano, separó a jugadores o corrigió algo después.
due-white = blancas
due-black = negras
colors-so-far = { $white } con blancas y { $black } con negras
why-no-color-due = { $name } aún no había jugado, y no le tocaba ningún color.
why-due-mild = A { $name } le tocaban { $color }, por alternar.
why-due-strong = A { $name } le tocaban claramente { $color }, tras { $so_far }.
why-due-absolute = { $name } debía llevar { $color }, tras { $so_far }.
why-due-running = { $name } debía llevar { $color }, tras dos seguidas con el otro color.
why-colors-both = Nadie se queda sin el color que le tocaba.
why-colors-stronger = Se lleva el color quien más lo necesitaba.
why-colors-alternate = Lo necesitaban por igual, así que se invierten los colores de la última vez que los tuvieron distintos.
why-colors-higher = Lo necesitaban por igual, así que se lo lleva { $name }, que va por delante.
why-colors-lot = Los colores siguen el sorteo del torneo, alternando por número inicial.
rule-kept-apart = están en la lista de quienes no deben enfrentarse
rule-c1 = dos jugadores nunca se enfrentan dos veces (C1)
rule-c2 = no descansa quien ya descansó o ganó sin jugar (C2)
rule-c3 = no se enfrentan dos que deben llevar el mismo color (C3)
rule-c4 = todos los demás también deben tener rival (C4)
rule-c5 = descansa quien tenga los menos puntos posibles (C5)
rule-c6 = deben jugar dentro de su grupo de puntos todos los posibles (C6)
rule-c7 = deben bajar de grupo quienes menos puntos tengan (C7)
rule-c8 = el grupo siguiente debe emparejarse lo mejor posible (C8)
rule-c9 = descansa quien menos rondas haya dejado de jugar (C9)
rule-c10 = en la última ronda, deben acabar con tres más de un color los menos posibles (C10)
rule-c11 = en la última ronda, deben llevar un color tres veces seguidas los menos posibles (C11)
rule-c12 = deben recibir el color que les toca todos los posibles (C12)
rule-c13 = van primero quienes más necesitan su color (C13)
rule-c14 = quien bajó de grupo la ronda pasada no debe volver a bajar (C14)
rule-c15 = quien subió de grupo la ronda pasada no debe volver a subir (C15)
rule-c16 = quien bajó de grupo hace dos rondas no debe volver a bajar (C16)
rule-c17 = quien subió de grupo hace dos rondas no debe volver a subir (C17)
rule-float-gap = quien vuelve a cambiar de grupo debe hacerlo por los menos puntos posibles ({ $code })
rule-order = la otra forma no es mejor, y el orden de números iniciales de la FIDE pone esta antes
rule-colors = los colores van al revés, según a quién le toca cada uno

## The published site
nav-report = Reportar
for-organisers = Para organizadores
source-feed-from = Estos ratings se publican en { $host }, no en este sitio.
this-is-me = Soy yo
me-link = Mi página: { $name }
feed-unreachable = No se pudo obtener el ranking del club.
feed-damaged = El ranking publicado del club está dañado.
feed-newer = El ranking del club se publicó con una versión más nueva de Escalafón.
feed-copy = { $why } Esta es la última copia buena, del { $day }.
feed-differs = Al recalcular salen números distintos de los que publicó el club. Se muestran los publicados; puede que un historial no cuadre con ellos.
upgrade-ready = Hay una versión nueva.
upgrade-now = Actualizar ahora
by-rating = Por rating
by-name = Por nombre
plain-full-site = Historiales y calculadora

## Publishing
publish-title = Publicar
publish-initials = Publicar solo sus iniciales
publish-juniors = { $count ->
    [one] { $count } jugador ha
   *[other] { $count } jugadores han
    } tenido la K de juvenil, lo que da una pista de su edad. Un jugador se puede publicar con sus iniciales.
cli-private-input = La entrada tiene datos privados, como fechas de nacimiento, contactos o notas. No se publican, pero no pongas ese archivo en un repositorio público: su historial conserva lo borrado.
public-title = Lo que se hace público
public-yes = Nombres y números, las reglas, las partidas que cuentan, los torneos y el historial de cada rating.
public-never = Nunca fechas de nacimiento, contactos, notas, reportes ni disputas.
public-for-ever = Cualquiera puede leer un sitio, y GitHub conserva sus versiones anteriores. Nunca subas el archivo del club.
public-names = Los nombres, tal como saldrán
public-initials = Para publicar a alguien con sus iniciales, márcalo en su ficha, en «Jugadores».
site-first = Un sitio web a mano: la primera vez
site-download = Descargar mi sitio
site-zip-whole = sitio
site-zip-update = novedades
site-files-failed = No se pudieron obtener los archivos de la aplicación. Revisa la conexión y recarga la página si hay una versión nueva.
site-steps = Cómo ponerlo en GitHub
site-step-unzip = Descomprime el archivo descargado.
site-step-repository = En github.com, con una cuenta gratuita, elige «New repository», ponle nombre y hazlo público.
site-step-upload = Elige «uploading an existing file», arrastra todos los archivos descomprimidos (no su carpeta) y pulsa «Commit changes».
site-step-pages = En «Settings» y luego «Pages», elige la rama «main» y pulsa «Save».
site-step-address = En unos minutos esa página muestra la dirección de tu sitio. Escríbela aquí abajo.
site-address = Dirección del sitio
site-address-unreadable = Escribe la dirección que abren los visitantes, como nombre.github.io/club.
site-terms = Condiciones del club, que se muestran al inscribirse (públicas)
site-names-faults = Decir en público que una penalización es por una falta
site-later = A mano, tras nuevos resultados
site-update-hint = Descomprime las novedades y sube sus archivos del mismo modo, con «Add file». Sustituyen a los anteriores.
site-update = Descargar las novedades
site-is-live = ¿Ya está publicado?
site-live = Sí. El sitio en { $address }, calculado el { $day }, lo tiene todo.
site-behind = Todavía no: el sitio en { $address } tiene un ranking anterior, del { $day }. Lo subido puede tardar diez minutos en verse.
site-no-address = Escribe arriba la dirección del sitio.
site-not-found = No se pudo obtener un ranking de esa dirección. Revisa la conexión, la dirección, y que el archivo se llame exactamente feed.json.
site-not-a-feed = El feed.json del sitio no es un ranking publicado. Si es tu archivo del club, borra el repositorio: ese archivo es privado.
site-other-club = En esa dirección hay otro club: { $club }.
site-too-old = La aplicación de tu sitio es demasiado antigua para este ranking. Usa «Descargar mi sitio» y sube todos sus archivos.
paper-title = Imprimir o enviar el ranking
paper-about = Para el tablón o WhatsApp. No hace falta un sitio.
poster = Cartel
poster-site = Apunta aquí la cámara del móvil para ver todo el ranking
poster-calculator = Apunta aquí la cámara del móvil para abrir la calculadora de rating
poster-no-code = El cartel no lleva código QR, porque esta aplicación solo está en esta computadora. Pon la dirección del sitio en «Publicar».
qr-code = Código QR
copy = Copiar
copied = Copiado
copy-refused = El navegador no lo copió. Selecciona esto y cópialo tú: { $text }

## Letters
report-game = Reportar una partida
sign-up = Inscribirse
letters-off = Este sitio no admite reportes ni inscripciones. Habla con el club.
letter-not-sent = Al club no le llega nada hasta que tú envíes el mensaje.
letter-write = Escribir el mensaje
letter-send = Ahora envíalo al club
report-me = Soy
report-unclocked = En este club una partida sin reloj no cuenta, así que no se reporta.
report-another = Reportar otra partida
my-color = Jugué con
my-result = Mi resultado
opponent-unlisted = Alguien que no está en la lista
opponent-name = Su nombre
opponent-is-me = Elige a otra persona.
email-unreadable = Escribe una dirección como ana@example.org.
phone-unreadable = Escribe el número de teléfono completo.
born-hint = Solo la ve el club, para distinguir a quienes se llaman igual.
terms-usual = Tu nombre, tus números y tus partidas serán públicos. Tu fecha de nacimiento y tus contactos, no.
terms-accept = Acepto las condiciones del club
terms-required = Hay que aceptar las condiciones.
letter-report = Una partida para { $club }: { $game }.
letter-sign-up = { $name } se inscribe en { $club }.
letter-welcome = Te damos la bienvenida, { $name }. Ya tienes tu inscripción.
letter-welcome-number = Te damos la bienvenida, { $name }. Tu número de jugador es { $number }.
sign-up-received = Se inscribió y espera tu respuesta
sign-up-check = Revisa los datos de abajo y envíale su número. Si es un error o un duplicado, borra o une la ficha más abajo.
sign-up-answered = Ya respondí
notice-send = Envía esto a { $name }
letter-notice = { $club }: { $name } reportó una partida contigo, del { $played }. Acéptala o di qué pasó, hasta el { $day }.
notice-lead = Se ha reportado esta partida a { $club }. Puedes responder hasta el { $day }; después, el silencio puede darla por aceptada.
notice-accept = Aceptar
notice-dispute = No fue así
name-won = Ganó { $name }
dispute-swapped = Los colores fueron al revés
dispute-my-words = Qué pasó (solo lo ve el club)
dispute-nothing = Cambia lo que esté mal: el resultado, la fecha, el ritmo o los colores.
letter-accept = Acepto la partida { $game }.
letter-dispute = No estoy de acuerdo con la partida { $game }.
letter-title = Un mensaje para el club
letter-elsewhere = Este enlace es para quien organiza, y su club no está guardado en este navegador. Cópialo y envíaselo. Si eres tú, pégalo en «Partidas reportadas» donde guardas el club.
letter-earlier = El enlace dice que se escribió el { $day }. Comprueba cuándo te llegó de verdad el mensaje.
letter-vouch = Sí me llegó el { $day }
letter-paste = Pegar el mensaje de un jugador
letter-paste-label = El mensaje, con su enlace. Puedes pegar varios a la vez.
letter-open = Abrirlo
letter-number = Mensaje { $number }: { $outcome }
link-local = Este sitio solo está en esta computadora, así que el enlace no abre en ningún otro lugar.
notice-no-link = Esta aplicación solo está en esta computadora, así que el mensaje no lleva enlace. Anota abajo la respuesta, o pon la dirección del sitio en «Publicar».
letter-notice-plain = { $club }: { $name } reportó esta partida: { $game }. Dinos a más tardar el { $day } si la aceptas o la disputas.
reply-not-ours = No es la respuesta al aviso del club. No se cambió nada.
reply-already = El rival ya dio otra respuesta. Para cambiarla, deshaz antes la anterior.
listed = { $first } · { $next }
event-closed = cerrado
reinstate = Vuelve
bye-remove = Quitar
match-surplus = Partidas anotadas después de decidirse el match: { $count }. No suman puntos, pero cuentan para el rating. Borra la que no se jugara.
warn-listed-twice = { $count ->
    [one] { $count } partida la anotan
   *[other] { $count } partidas las anotan
    } los dos jugadores, y cuenta una sola vez.
warn-column-unused = La columna con «{ $cells }» no se usa. Si tiene jugadores o apellidos, ponle un título propio o indica qué contiene.
column-surname = Apellidos del nombre anterior
ask-date-above = Usar la fecha de la fila de arriba

## Which rules suit us?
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
cli-not-a-feed = { $file } no es un feed, así que no se sustituye. Muévelo o elige otra carpeta.
levelling-hint = La igualación sube a un jugador hasta un rival de más rating al que superó. Desmárcala para quien no deba tenerla.

github-title = Conectar con GitHub
github-about = GitHub puede alojar el sitio del club y guardar una copia de seguridad privada, gratis. Se prepara una sola vez. Después, publicar es un toque y las copias se hacen solas.
github-offer = Publicar con un toque
github-offer-detail = Conecta con GitHub una vez. También guarda una copia de seguridad.
github-settings = La conexión con GitHub
github-steps = Cómo conseguir un token
github-step-account = Crea una cuenta de GitHub
github-step-account-how = Sáltate este paso si el club ya tiene una. Las páginas de GitHub están en inglés.
github-step-site = Crea un repositorio para el sitio
github-step-site-how = Un repositorio es una carpeta en GitHub. Déjalo como «Public» y pulsa «Create repository».
github-step-backup = Crea otro para la copia de seguridad
github-step-backup-how = Comprueba que es «Private» y pulsa «Create repository».
github-step-token = Crea un token
github-step-token-how = Un token es una contraseña para esta aplicación. Elige «Only select repositories» y marca esos dos. «Contents» y «Pages» deben decir «Read and write». Pulsa «Generate token», cópialo y pégalo aquí abajo.
github-token = Token
github-enter-token = Introducir un token
github-keep = Guardar el token en este dispositivo
github-keep-risk = Si se guarda, puede leerlo quien use este navegador, y también cualquier otro sitio de { $origin }. Con él podrían cambiar tu sitio y leer la copia de seguridad. Si no se guarda, lo introduces cada vez que abras la aplicación; un gestor de contraseñas puede rellenarlo.
github-check = Comprobar el token
github-token-unreadable = Esto no es un token. Cópialo entero: empieza por «github_pat_».
github-token-wide = Este tipo de token llega a todos tus repositorios. Es más seguro uno «fine-grained», limitado a los del club.
github-token-refused = GitHub no acepta el token. Puede haber caducado o estar incompleto. Crea uno nuevo.
github-token-needed = No se envía nada a GitHub hasta que introduzcas el token, porque no se guarda en este dispositivo.
github-token-kept = El token está guardado en este dispositivo.
github-token-not-kept = El token se olvida al cerrar esta página.
github-choose = GitHub acepta el token
github-site = Repositorio del sitio
github-backup = Repositorio de la copia de seguridad
github-backup-private = La copia tiene los datos privados del club. Puede leerlos cualquiera a quien des acceso a ese repositorio.
github-none = Ninguno
github-none-chosen = Elige al menos un repositorio.
github-no-public = El token no ve ningún repositorio público, y un sitio gratuito lo necesita. Crea uno, añádelo al token y vuelve a comprobar.
github-no-private = El token no ve ningún repositorio privado, así que no habrá copia de seguridad. Crea uno, añádelo al token y vuelve a comprobar.
github-connect = Conectar
github-connected = Conectado con GitHub.
github-disconnect = Desconectar
github-disconnected = El token se ha quitado de este dispositivo. El sitio y la copia siguen en GitHub, donde el token vale hasta que lo borres.
github-interrupted = Se interrumpió el trabajo con GitHub.
github-offline = No se puede llegar a GitHub. Comprueba la conexión.
github-unavailable = GitHub no funciona bien en este momento.
github-rate-limit = GitHub ha recibido demasiadas peticiones de esta cuenta y pide una pausa de hasta una hora.
github-moved = { $repository } ha cambiado de nombre o de dueño. Vuelve a conectar y elígelo con su nuevo nombre.
github-may-not-write = El token no puede escribir en { $repository }. En GitHub, añade ese repositorio al token y pon «Contents» en «Read and write».
github-not-found = El token no ve { $repository }. Puede que se haya borrado o que no esté añadido al token.
github-too-large = GitHub no admite tanto: un archivo puede tener 100 MiB como mucho. Allí no ha cambiado nada.
github-refused = GitHub lo ha rechazado y allí no ha cambiado nada. Dice: «{ $detail }»
github-protected = La rama «{ $branch }» de { $repository } está protegida, así que allí no ha cambiado nada. Quita esa regla en «Settings» del repositorio. GitHub dice: «{ $detail }»
github-not-private = { $repository } no es privado, así que no se guarda ninguna copia en él. Si ya tiene una, otros pueden leerla: hazlo privado ahora, en sus «Settings».
github-is-a-site = { $repository } es el repositorio de un sitio, así que no se guarda ninguna copia en él. Elige otro, privado.
github-pages-elsewhere = El sitio de { $repository } no se sirve desde la carpeta principal de una rama, así que no se ha publicado nada. En «Settings» y luego «Pages», elige «Deploy from a branch» y «/ (root)».
github-in-the-way = { $repository } tiene un archivo «{ $file }» que no es de Escalafón, así que no se ha publicado nada. Elige un repositorio vacío o quita ese archivo.
github-other-club = Ese repositorio tiene el sitio de otro club, { $club }, así que no se ha publicado nada.
github-site-newer = El sitio, publicado el { $day }, tiene cambios que faltan en este dispositivo, así que se ha dejado como está. Combina el archivo del otro voluntario, o comparte con él la copia de seguridad, y vuelve a publicar.
github-replace-title = Esos cambios se han perdido o eran erróneos
github-replace-warning = El sitio mostrará entonces solo lo que tiene este dispositivo.
github-replace = Sustituir el ranking del sitio
github-publish = Publicar ahora
github-publish-retry = El ranking se publicará solo en cuanto se pueda, mientras esta aplicación esté abierta.
github-sending = Enviando los archivos a GitHub…
github-waiting = GitHub tiene los archivos y está actualizando el sitio. Puede tardar hasta diez minutos, y sigue aunque salgas.
github-pages-off = Queda un paso que el token no puede dar. En GitHub, bajo «Branch», elige «{ $branch }» y pulsa «Save». Luego vuelve aquí.
github-pages-setting = Activar el sitio
github-build-failed = GitHub tiene los archivos, pero no pudo actualizar el sitio, que sigue como estaba. Vuelve a publicar dentro de un rato. GitHub dice: «{ $detail }»
github-not-live = GitHub tiene los archivos, pero aún no se han visto en el sitio. Vuelve a publicar para comprobarlo.
github-live = Publicado. El sitio lo tiene todo.
github-live-already = El sitio lo tiene todo. No había nada nuevo que enviar.
github-open-site = Abrir el sitio
github-each-round = Publicar cada ronda automáticamente
github-each-round-hint = Este dispositivo publica el club ahora, cada vez que se empareja una ronda y al anotar su último resultado.
github-backup-offer = Hacer copias automáticas en GitHub
github-backup-current = { $repository }, en GitHub, tiene todo lo que hay aquí.
github-backup-soon = Hay una copia en camino a { $repository }, en GitHub. Deja la aplicación abierta un minuto.
github-backup-retry = La copia se volverá a intentar sola, mientras esta aplicación esté abierta.
github-backup-now = Hacer la copia ahora
backup-busy = Otros dispositivos estaban escribiendo en la copia a la vez. Inténtalo de nuevo.
backup-gone = Esa copia ya no está, o no se puede leer nada de ella.
github-restore = Traer mi club de GitHub
github-restore-how = Para un dispositivo nuevo u otro voluntario. Usa el token del club, o crea otro para los mismos repositorios.
github-restore-club = Traer { $club } ({ $repository })
github-restore-none = El token no ve la copia de ningún club. Comprueba en GitHub que tiene añadido el repositorio privado.
github-erasure = La próxima copia sustituye también sus versiones anteriores. GitHub puede conservarlas un tiempo, hasta que borres el repositorio o lo pidas a su soporte. Vuelve a publicar para quitar el nombre del sitio, cuyas versiones anteriores siguen públicas en su repositorio.
site-upload-limit = El zip se ha descargado, pero su ranking pasa de 25 MiB, el máximo por archivo que admite la web de GitHub. Usa «Publicar con un toque» o git, que admiten hasta 100 MiB.
bulletin-title = Enviar como imagen o enlace
bulletin-tab = Imagen o enlace
bulletin-picture = Imagen de la lista: { $subject }
bulletin-share = Enviar la imagen…
bulletin-download = Descargar la imagen
bulletin-link = Un enlace que lleva la lista
bulletin-no-board = (no juega)
bulletin-too-long = Esta lista es demasiado larga para un enlace. Envíala en imágenes o publica un sitio.
bulletin-no-groups = Solo hay enlace para la lista completa, porque un grupo puede ser privado.
bulletin-claim = Este enlace dice ser de { $club }, del { $day }. Cualquiera puede escribir un enlace así: fíate de él como de quien lo envía. No se actualiza.

## The front page

front-title = Portada
front-date = Ratings a fecha de { $day }
front-results = Últimos resultados
front-no-results = Todavía no ha contado ninguna partida. Aquí saldrán los primeros resultados.
front-week = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    } en la semana hasta el { $day }
front-movers = Quienes más suben
front-upset-title = La sorpresa de la semana
front-upset = { $winner } ganó a { $loser }, que tenía { $gap } puntos más
front-leaders = En cabeza: { $names }
front-round = Ronda { $round }
front-round-unpaired = La ronda { $round } aún no está emparejada
front-event-round = Toda la ronda
front-whole-list = Toda la lista ({ $count })
front-cannot-start = No se pudieron cargar las demás páginas. Comprueba la conexión y recarga.
front-plain-list = Todo el ranking, en una página sencilla
footer-made-with = Hecho con Escalafón.
cli-app-too-old = La aplicación de esa carpeta es demasiado antigua para llevar portada, y su index.html queda como está.
site-no-front-page = Estas novedades llevan los nuevos ratings, pero no la portada: la aplicación de tu sitio es anterior, o no se pudo comprobar. Para renovar también la portada, usa «Descargar mi sitio».
identity-title = Escudo, color y lugar de reunión
identity-lead = Con esto el sitio es el de tu club. Cualquiera podrá verlo cuando publiques.
identity-meets = Dónde y cuándo se reúne el club
identity-meets-hint = Una línea, como «Los jueves a las 7, en la biblioteca».
identity-crest = El escudo del club
identity-choose-crest = Elegir una imagen para el escudo
identity-remove-crest = Quitar el escudo
identity-no-picture = Este archivo no es una imagen que el navegador pueda leer. Elige un PNG o un JPEG.
identity-picture-large = La imagen pasa del límite de 30 MB.
identity-accent = El color del club
identity-accent-hint = Se muestra más oscuro o más claro donde haga falta para leer bien.
identity-usual-accent = Usar el verde de siempre
identity-see = Ver la portada

## Questions and answers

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
