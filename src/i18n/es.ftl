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
rules-utuado = Utuado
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
date = Fecha
clock = Ritmo
color = Color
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

## Every page

nav-main = Principal
nav-calculator = Calcular
nav-ranking = Ranking
nav-open = Abrir
nav-club = Mi club
language = Idioma
footer-private = Todo se calcula en este dispositivo. No se envía nada a ningún sitio.
loading = Cargando…
cancel = Cancelar
choose = Elige…
today = Hoy
nameless = (sin nombre)
remove-named = Quitar { $name }
add-player = Añadir un jugador
page-previous = Anterior
page-next = Siguiente
page-of = { $page } de { $pages }
link-title = Este enlace no se puede abrir
link-damaged = El enlace está dañado o se cortó. Pídelo de nuevo y cópialo entero.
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
worker-failed = Una parte de la aplicación no se pudo cargar o se quedó sin memoria. Comprueba la conexión e inténtalo de nuevo.
worker-other-build = La aplicación se ha actualizado. Recarga la página.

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
open-help-others = También archivos PGN de programas y webs de ajedrez, y los archivos de partidas de Escalafón.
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
club-already-here = Este club ya está guardado en este navegador.
store-refused = Este navegador no dejó usar su almacenamiento. Puede que esté lleno o en modo privado.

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
player-no-games = Aún no ha contado ninguna partida. El rating aparece con la primera.
player-rank = Puesto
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

## The calculators

calc-title = Cambio de rating
calc-others = Más calculadoras
calc-my-rating = Mi rating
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
calc-rows-hint = Intro añade una fila. Puedes pegar una lista como «1850 1», una partida por línea. Deja el rating vacío si el rival no tiene.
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
first-new = Regla nueva
first-old = Regla antigua
first-step = Paso
first-played = Partidas jugadas
first-draws = Dos tablas añadidas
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
norm-not-met = No se alcanza
norm-needs = Un rendimiento de { $performance } exige { $points } de { $games }.
norm-average-low = La media de los rivales es { $average }, y debe ser de { $least }.
norm-needs-games = { $count ->
    [one] Falta { $count } partida
   *[other] Faltan { $count } partidas
    }.
norm-counted = Para este título, el tuyo cuenta como { $performance }.
norm-note = Los rivales sin rating cuentan como 1400, y el más bajo se sube al mínimo de cada título. Una norma real depende además de los títulos y federaciones de los rivales, que aquí no se comprueban.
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

## The guide

guide-tab = Guía
guide-title = Cómo funcionan los ratings
guide-lead = Un rating predice tu puntuación. Si lo haces mejor de lo previsto, sube; si lo haces peor, baja.
guide-systems = Los cinco sistemas
guide-k = K es cuántos puntos de rating vale un punto por encima de lo previsto. Con K 20, ganar a un igual da 10. Los descansos y las incomparecencias nunca cuentan.
guide-club = Las reglas de { $club }
guide-rules-change = Las reglas tienen un cambio con fecha { $day }.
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
