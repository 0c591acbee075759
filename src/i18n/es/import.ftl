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
sheet-no-result-column = La hoja no tiene columna de resultados. Si están en una de sus columnas, indica cuál. Si las partidas aún no se han jugado, añade una columna «Resultado» y déjala vacía.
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
result-unreadable = Esto no es un resultado. Escribe 1-0, 0-1 o 1/2-1/2.
result-is-date = Una hoja de cálculo convirtió este resultado en una fecha. Pon la columna en formato de texto y escríbelo de nuevo.
result-scale-unknown = Los números de esta columna no dicen quién ganó. Escribe 1-0, 0-1 o 1/2-1/2.
limit-file = El archivo supera el límite de 256 MB.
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
open-no-file = ¿No tienes un archivo a mano?
problems-title = { $count ->
    [one] { $count } fila no se pudo leer y queda fuera.
   *[other] { $count } filas no se pudieron leer y quedan fuera.
    }
problems-unread = { $count ->
    [one] No se pudo leer { $count } fila.
   *[other] No se pudieron leer { $count } filas.
    }
problems-rest = Las demás filas
ask-date-order = La línea { $line } dice «{ $text }». ¿Qué día es?
ask-date = { $count ->
    [one] { $count } partida no tiene fecha. ¿Cuándo se jugó?
   *[other] { $count } partidas no tienen fecha. ¿Cuándo se jugaron?
    }
ask-date-use = Usar esta fecha
ask-day = { $day }
ask-result = En la columna de resultados pone «{ $text }». ¿Qué resultado es?
ask-clock = Ritmo de las partidas que no lo indican
ask-clock-use = Usar este ritmo
keep-button = Guardar como mi club
file-gone = El archivo ya no está abierto. Ábrelo de nuevo.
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
trf-acceleration = Este torneo usa la aceleración de Bakú, que depende del número de rondas. Indícalo en el registro 142.
trf-other-pairing = Este torneo se empareja por «{ $system }». Aquí solo se usa el sistema holandés de 2026.
trf-extra-points = El registro 299 da puntos extra o penalizaciones, que aquí no se cuentan.
trf-scoring = No se puede usar esta puntuación. Los puntos van de medio en medio hasta 10, iguales para ambos colores, y la victoria es lo que más vale.
warn-trf-tie-break = Aquí no se conoce el desempate «{ $code }», así que los puestos pueden diferir de los del archivo.
warn-trf-standings = La clasificación puede diferir de la del archivo. { $cause }
ask-event-over = ¿Ha terminado «{ $name }»? Se toma como terminado.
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
sheet-columns-guessed = La hoja tiene nombres y ninguna columna de resultados. Indica qué hay en cada columna.
page-archive = Esta página se guardó como archivo único. Guárdala de nuevo como «solo HTML», o copia su tabla y pégala.
page-result-astray = De una página web solo se leen las tablas, y esta tiene otro texto, como «{ $text }». Si es una lista de partidas, cópiala y pégala aparte.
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
reading-same-person = «{ $name }» se toma como { $other }.
reading-other-person = «{ $name }» se toma como una persona distinta de las que tienen un nombre parecido.
groups-left-out = { $name } puede estar en { $most } grupos como máximo, así que los demás se dejan fuera.
name-is-a-bye = Este nombre se lee como un descanso, aunque tiene rating y puntos. Escríbelo de otra forma, o sus partidas se dejan fuera.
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
warn-erased = El archivo nombra a una persona borrada. Sigue borrada.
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
names-all-different = Cada pareja son dos personas
roster-day = Los ratings son del (hoy, si se deja vacío)
game-problem = { $white } – { $black }: { $cause }
json-field-problem = «{ $key }»: { $cause }
json-curly-quotes = El archivo de partidas falla en la línea { $line }, columna { $column }, que tiene comillas curvas. Escribe comillas rectas: ".
json-part-twice = En la línea { $line } empieza una parte que el archivo ya tiene. Junta las dos.
json-field-twice = Este campo aparece dos veces en una fila.
json-not-a-game = Esto no es una partida. Una partida lleva "date", "white", "black" y "result" entre llaves.
json-not-text = Escribe un solo texto, entre comillas.
json-not-a-list = Escribe una lista, entre corchetes.
json-number = Escribe un número entero de { $least } a { $most }.
json-true-or-false = Escribe true o false.
json-color = Escribe el color así: "#0d6359".
json-crest = Indica el nombre de una imagen de la misma carpeta, como "escudo.png".
json-system = Escribe "liga", "suizo" o "match".
json-tie-break = Usa los códigos de desempate de la FIDE, como "BH/C1", "SB" o "DE".
json-event-no-name = Un torneo necesita un nombre en "name".
json-event-twice = Este torneo ya está en la lista.
json-many-events = La lista admite como máximo { $most } torneos. Los demás no se leen.
warn-field-ignored = Se ignora «{ $key }» en la línea { $line }. { $cause }
warn-event-misspelt = Algunas partidas escriben «{ $event }» de otra forma, y quedan fuera de ese torneo. Escríbelo siempre igual.
warn-event-no-games = «{ $event }» figura como terminado, y ninguna partida lo nombra. Revisa cómo está escrito.
warn-crest-file = Se omite el escudo: { $file } debe estar junto al archivo de partidas y ser un PNG de 192 por 192 píxeles.
date-no-year = A la fecha le falta el año. Escríbela así: 2026-09-03.
row-in-future = Esta partida tiene resultado y fecha del { $day }, así que aún no cuenta. Revisa la fecha.
row-repeated = Esta partida aparece dos veces, y se toma como dos. Quita una, o da a cada una su ronda.
site-row-left-out = { $problem } Se omite la fila.
site-more-rows = { $count ->
    [one] Se omite { $count } fila
   *[other] Se omiten { $count } filas
    } más.
site-more-doubts = { $count ->
    [one] Queda { $count } cosa
   *[other] Quedan { $count } cosas
    } más por revisar en el archivo.
site-private-fields = { $file } tiene datos privados, como fechas de nacimiento, contactos o notas. Este sitio no los muestra, pero el archivo es público. Quítalos del archivo y de su historial. El nombre de un menor se mostrará entonces tal como esté escrito, así que déjalo antes en iniciales.
site-club-file = { $file } es el archivo privado de un club, y no se muestra. Donde está es público: quítalo, también del historial, y pon un archivo de partidas exportado.
site-encoding = Se lee como { $encoding }, así que los acentos pueden salir mal. Guárdalo como UTF-8.
site-lookalikes = «{ $one }» y «{ $other }» se cuentan como dos personas. Si son una, escribe el nombre siempre igual. Si no, añade algo a uno de los nombres.
site-taken-as-finished = «{ $event }» se da por terminado. Indícalo en "events", con "finished": true o false.
site-taken-as-under-way = «{ $event }» se considera en curso. Indícalo en "events", con "finished": true o false.
row-not-played = Esta partida no tiene resultado y no aparece en ninguna parte. Añade su resultado o indica su torneo.
site-mistyped = «{ $one }» no está en la lista de jugadores y cuenta como alguien distinto de «{ $other }». Corrige el nombre o añádelo a la lista.
site-rules-guessed = { $why } Para elegir otras, pon "rules" en games.json.
result-first-by-forfeit = Ganan blancas, o el primero, por incomparecencia
result-second-by-forfeit = Ganan negras, o el segundo, por incomparecencia
sheet-in-doubt = hay dudas sobre sus columnas
columns-ask = ¿Qué hay en cada columna?
columns-fit-nothing = Se indicaron columnas, y ninguna hoja de estos archivos las tiene. Quita esa opción.
column-number = Columna { $number }
column-color = Color propio
column-points = Total de puntos
column-school = Colegio
first-games-title = Así, las primeras filas se leen
first-games-won = { $winner } ganó a { $loser }
first-games-drawn = { $one } hizo tablas con { $other }
first-games-white = blancas: { $name }
first-games-detail = { $text } · { $detail }
check-column-content = La columna «{ $column }» tiene celdas como «{ $cell }», que no van con su título.
check-not-players = Las columnas «{ $one }» y «{ $other }» no tienen ningún nombre en común: quizá no sean los dos jugadores.
check-which-white = Los títulos de las columnas no se conocen, así que no dicen quién llevaba blancas.
check-whose-score = El título de los puntos no se conoce, así que no dice de quién son.
check-column-unused = La columna «{ $column }» no se usa, y puede tener resultados, ratings o parte de un nombre.
check-scores = Los resultados son marcadores como «{ $text }». ¿Qué es cada fila?
scores-of-matches = Un encuentro de varias partidas
scores-of-games = Una partida, que gana quien tiene más puntos
check-clock-unit = El ritmo «{ $text }» de la línea { $line } serían horas si va en minutos. ¿Van los ritmos en segundos?
clocks-in-seconds = Van en segundos
clocks-in-minutes = Van en minutos
check-clock = El ritmo «{ $text }» de la línea { $line } no dice cuánto duró la partida. ¿Qué tipo de partida es?
clock-is-none = No es un ritmo de juego
check-date-cells = Parece que una hoja de cálculo intercambió el día y el mes en algunas fechas: la línea { $line } tiene { $day }, y encajaría mejor { $other }.
date-cells-swap = Volver a intercambiarlos
date-cells-keep = Están bien así
check-date-astray = La fecha «{ $text }» de la línea { $line } queda lejos de las filas vecinas. ¿Qué día fue?
check-totals = El archivo da a { $name } { $stated } en total, y las partidas leídas suman { $points }. Pueden faltar partidas o estar mal leídas.
totals-use-games = Usar las partidas leídas
check-ids = Las partidas son de jugadores como «{ $id }», y nadie de la lista de jugadores, como { $name }, tiene ninguna. Si son identificadores, cámbialos en el archivo por los nombres y ábrelo otra vez.
ids-are-names = Son otros jugadores
json-own-results = Cada jugador tiene su propia lista de resultados, que no se puede leer. Exporta el torneo como cuadro por rondas o como TRF.
check-marked = La partida de la línea { $line } lleva la marca «{ $text }». ¿Cuentan esas partidas para el rating?
marked-rated = Sí cuentan
marked-unrated = No cambian ningún rating
check-winners = El ganador viene como 1 o 2, y los jugadores también tienen números. ¿Qué significa 1?
winners-are-sides = 1 es el primer jugador de la partida, y 2 el segundo
winners-are-ids = 1 es el jugador que tiene el número 1
check-black-first = En algunas partidas el jugador nombrado primero llevó negras. ¿Quién ganó una de ellas si dice 1-0?
score-of-first = El jugador nombrado primero
score-of-white = El de blancas, nombrado en segundo lugar
check-two-ratings = La lista de jugadores tiene dos columnas de rating. ¿Cuál tenía { $name } justo antes de estas partidas? Todos parten de esa columna.
rating-is-first = { $rating }, en la columna de rating inicial
rating-is-other = { $rating }, en la otra columna
reading-first-ratings-unused = La columna de rating inicial no se usa, porque no hay partidas.
sheet-whose-births = La hoja tiene fechas de nacimiento, que evitan publicar el nombre completo de los menores. Indica qué columna tiene los nombres.
check-may-be-births = La columna «{ $column }» puede tener fechas de nacimiento, que evitan publicar el nombre completo de los menores. Si tiene otras fechas, marca que no se usa.
check-lone-births = La columna «{ $column }» tiene fechas de nacimiento y no dice de quién. Si la dejas, serán las de los jugadores de la columna «{ $players }». Si son las de sus rivales, añade a su título el de la columna de estos.
sheet-births-unread = La hoja nombra a jugadores y parece tener sus fechas de nacimiento, que evitan publicar el nombre completo de los menores. Necesita una fila por jugador, con una columna de nombres y otra de fechas de nacimiento. Si no tiene fechas de nacimiento, déjala fuera.
check-listed-twice = «{ $name }» está en la lista de jugadores con { $first }, y otra vez con { $second }. ¿Es una persona o son dos?
listed-one = Una persona. Se guardan el primer rating y número, y el nacimiento más reciente
listed-two = Dos personas. La segunda se llama «{ $other }», y las partidas de «{ $name }» son de la primera
check-listed-again = «{ $name }» nació en { $first } según un archivo, y en { $second } según otro posterior. ¿Es una persona o son dos?
listed-again-two = Son dos. La del archivo posterior se llama «{ $other }», solo en las partidas de ese archivo
births-without-names = En la línea { $line } empieza una lista con fechas de nacimiento, que evitan publicar el nombre completo de los menores. Pon a su columna de nombres el título «Nombre».
warn-other-birth = «{ $name }» nació en { $file } según el archivo, y quien se llama así en el club, en { $club }. Si es la misma persona, se conserva la fecha del club: compruébala en su ficha.
row-no-owner = La hoja tiene las partidas de un jugador y no dice de quién son. Añade una columna «Jugador» con su nombre.
reading-numbered-name = «{ $one }» y «{ $other }» se toman como un mismo jugador, igual que otros nombres que solo cambian en el número.
reading-years-of-birth = Las cifras que siguen a los nombres se toman como años de nacimiento, como dice el encabezado.
reading-column-dates = La columna «{ $column }» se toma como las fechas.
reading-column-ratings = Los ratings se toman de la columna «{ $column }».
reading-column-clocks = La columna «{ $column }» se toma como los ritmos.
reading-columns-unused = Columnas que no se guardan: { $columns }
reading-date-of-tab = Las fechas se toman del nombre de cada hoja.
reading-clock = El ritmo «{ $text }» se toma como { $clock }.
warn-games-left-out = Partidas que se dejan fuera por ser variantes, abortadas, sin terminar o contra una máquina: { $count }.
open-help-others = También JSON (nuestro archivo de partidas, lo que exportan Lichess, Chess.com y Coronate, y casi cualquier otra lista de partidas), libros de Excel y LibreOffice, páginas web guardadas, cuadros cruzados, una lista de jugadores con su rating, archivos PGN e informes de torneo de la FIDE (TRF). Se pueden abrir varios a la vez.
check-years = Los números como { $figure }, junto a «{ $name }», pueden ser ratings o años de nacimiento, que evitan publicar el nombre completo de los menores. El archivo no lo aclara. ¿Qué son?
check-brackets = Algunos nombres llevan un número entre paréntesis, como «{ $name }». ¿Qué son esos números?
check-points-in-names = En las partidas aparecen «{ $one }» y «{ $other }». ¿Qué son los números pequeños entre paréntesis?
numbers-are-births = Años de nacimiento
numbers-are-namesakes = Años de nacimiento, y el mismo nombre sin año es otra persona
numbers-are-ratings = Ratings
numbers-are-points = Los puntos que lleva cada uno. Se quitan de todos los nombres
numbers-stay = Parte del nombre
check-chart-births = «{ $name }» tiene { $figure } en una columna cuyo título no dice qué es. Las fechas de nacimiento evitan publicar el nombre completo de los menores. ¿Qué hay en esa columna?
column-has-births = Fechas o años de nacimiento
column-has-other = Otra cosa. Dejarla fuera
check-year-as-rating = El rating inicial de { $name }, { $figure }, es también su año de nacimiento. ¿Un número así es un rating?
years-are-no-ratings = { $count ->
    [one] No. Quitar ese rating inicial
   *[other] No. Quitar los { $count } ratings iniciales que son años de nacimiento
    }
reading-namesake-year = De quienes se llaman igual, «{ $name }» es quien nació en { $year }.
reading-namesake-row = «{ $name }» tiene más de una fila, así que una posterior es «{ $other }».
years-are-ratings-too = Sí. Conservarlos
your-answer = Tu respuesta
sheet-which-rating = No está claro qué columna tiene el rating, si es que lo tiene alguna.
