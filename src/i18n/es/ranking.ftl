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
ranking-form-key = Con cada nombre van los cinco últimos resultados, el más reciente a la derecha.
view-month = Así estaban las cosas en { $month }.
view-rules = Estos no son los números del club: son sus partidas con otras reglas ({ $rules }).
view-usual = Ver los números actuales
ranking-nobody = Nadie tiene todavía una partida que cuente. Cada jugador aparece aquí con la primera.
ranking-how = Cómo se calculan estos ratings
not-official = Este no es un rating oficial de la FIDE ni de ninguna federación.
moved-up = sube { $count ->
    [one] { $count } puesto
   *[other] { $count } puestos
    }
moved-down = baja { $count ->
    [one] { $count } puesto
   *[other] { $count } puestos
    }
back-to-ranking = Volver al ranking
back-to-player = Volver a su página
player-place = N.º { $rank }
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
why-decimals = Los ratings conservan sus decimales y se muestran redondeados, así que el número que se ve cambia en { $change }.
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
player-months = El número al cerrar cada mes
listing-hides = Se oculta a quien lleva { $count ->
    [one] { $count } mes
   *[other] { $count } meses
    } sin jugar.
ranking-none-listed = Ahora mismo no hay nadie en esta lista.
groups = Grupos
groups-too-many = Un jugador puede estar en { $most } grupos como máximo.
groups-hint = Una sección, un colegio o un equipo. Escribe cada uno en una línea.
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
next-postponed = Pendiente
next-all-boards = Todas las mesas
limits-blitz = 10 minutos o menos por jugador
limits-rapid = Más de 10 y menos de 60 minutos
limits-classical = 60 minutos o más por jugador
view-day = Así estaban las cosas el { $day }.
next-rating-now = { $pool }: ahora { $rating }
