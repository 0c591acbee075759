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
cli-result = Indica qué significa «{ $text }», como en --result '{ $text }=1-0'. Escribe * para una partida sin jugar. Una incomparecencia es +/- o -/+.
cli-columns = Indica qué hay en cada columna, como en --columns { $columns }
cli-columns-too-many = Hay más de un --columns que no responde a ninguna pregunta. Da uno por cada hoja en duda y, como mucho, uno para todas las demás.
cli-encoding = { $text } (--encoding elige otra codificación.)
cli-sheet = Hoja «{ $name }»: { $kind }. (--skip-sheet deja una hoja fuera.)
cli-event-changes = Lo que cambió el torneo. { $name }
cli-no-events = No hay ningún torneo llamado "{ $name }": estas partidas no tienen torneos.
cli-no-such-event = No hay ningún torneo llamado "{ $name }". Los torneos son: { $events }.
cli-finished-and-under-way = "{ $name }" aparece en --finished y en --under-way. Elige uno.
cli-taken-as-finished = Un torneo se toma como terminado. Si le quedan rondas, añade --under-way "{ $name }".
cli-taken-as-under-way = Un torneo se toma como aún en curso. Si ya terminó, añade --finished "{ $name }".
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
cli-nobody-to-pair = no hay a quién emparejar: todos descansan o están ausentes.
cli-second-bye = el archivo ya dio el descanso del emparejamiento (U) y queda un número impar de jugadores. Quita ese descanso o escríbelo como F.
cli-round-differs = el archivo tiene { $stored }, y las reglas dan { $right }
cli-checked = Rondas comprobadas: { $rounds }. Rondas que difieren: { $differing }.
cli-one-event = La clasificación necesita un solo torneo, y aquí hay { $count }.
cli-system-guessed = El archivo no dice qué tipo de torneo es. Por sus partidas se toma como: { $system }.
cli-tie-break-unknown = Aquí no se conoce el desempate «{ $code }». Elige otros con --tie-breaks.
cli-left-out = { $name } se retiró antes de la mitad de sus partidas, y queda fuera.
cli-empty-group = Ningún jugador está en el grupo publicado «{ $group }». Comprueba que el grupo de los jugadores se escribe igual.
cli-empty-group-comma = Ningún jugador está en el grupo publicado «{ $group }». La coma separa los grupos de un jugador: para conservarla, pon el nombre en «school».
cli-hidden-group = El sitio no mostrará a nadie en el grupo publicado «{ $group }», porque no da el grupo de quien aparece con iniciales.
cli-private-input = La entrada tiene datos privados, como fechas de nacimiento, contactos o notas. No se publican, pero no pongas ese archivo en un repositorio público: su historial conserva lo borrado.
cli-app-too-old = La aplicación de { $folder } es demasiado antigua para leer este ranking, así que no se ha escrito nada. Copia en esa carpeta la aplicación de esta versión, de escalafon-site.zip o de «make dist», y publica otra vez.
cli-not-a-feed = { $file } no es un feed, así que no se sustituye. Muévelo o elige otra carpeta.
cli-list-unanswered = Los ratings escritos con fecha del { $day } tienen partidas anteriores. Abre el club en la aplicación y di si las incluyen.
cli-choice = { "  " }--read '{ $option }'  { $label }
cli-lines =
    { $first }
    { $next }
