chips-all = Todos
chips-tick = Marcar un grupo entero
sections-title = Secciones
sections-start = Un torneo por secciones
play-sections = Por edad, nivel o colegio, con clasificación por equipos y diplomas
sections-none = Ninguna: todos juntos
sections-by-group = Por grupo
sections-by-rating = Por rating
sections-which = Una sección para cada uno de
sections-limits = Una sección desde cada uno de estos ratings
sections-no-groups = Ningún jugador tiene grupo ni fecha de nacimiento. Pónselos en «Miembros», o añade una lista que los tenga.
sections-others = Resto
sections-named = El nombre de cada sección se publica con el del torneo.
sections-too-few = Al menos dos secciones deben tener jugadores.
sections-too-many = Un torneo tiene { $most } secciones como máximo.
sections-all = Todas las secciones
sections-open = Abrir la sección
sections-pair-all = Emparejar la ronda { $round } en todas
sections-pair-some = Emparejar las que están listas: { $count }
sections-finish-pairing = Alguien no tiene mesa: termina de emparejar
move-title = Pasar a un jugador a otra sección
move-who = Quién
move-to = A la sección
move-do = Pasarlo
move-hint = Solo puede cambiar quien no ha jugado. Se quita su mesa, y entra en la siguiente ronda de la nueva sección. Para que juegue una ronda ya emparejada, anúlala y emparéjala de nuevo.
move-has-played = { $name } ya tiene un resultado en esta sección.
move-has-begun = { $event } ya ha empezado, y sus emparejamientos salen de su lista inicial.
apart-groups = Que no se enfrenten los del mismo grupo
apart-how-long = Hasta cuándo
apart-always = En todas las rondas
apart-until = Hasta la ronda { $round }
apart-never = No: pueden enfrentarse
apart-relaxed = Pueden enfrentarse en la ronda { $round }
apart-relax = Dejar que se enfrenten en esta ronda
apart-round-paired = La ronda { $round } ya está emparejada.
team = Equipo
teams-tab = Equipos
teams-title = Clasificación por equipos
teams-overall = Clasificación por equipos de todas las secciones
teams-which = Colegios o equipos
teams-no-standings = No
teams-save = Guardar los equipos
teams-unnamed = Nombre sin publicar
teams-score = { $name }: { $points }, con { $code } { $value }
teams-not-counted = no cuenta
teams-hidden = El club no publica quién puntuó para este equipo.
teams-private = La web del club y la hoja impresa solo nombran un equipo si su grupo se publica. Estos no se publican: { $groups }.
teams-publish = Publicar estos grupos
trf-loses-teams = No se guardan los equipos.
diploma = Diploma
diplomas-title = Diplomas
diplomas-everyone = Para todos los que jugaron, no solo los premiados
diploma-to = otorgado a
diploma-took-part = Por su participación
diploma-team = { $place } por equipos
diploma-signature = Por el club
teams-best = { $count ->
    [one] Con la mejor puntuación
   *[other] Sumar los { $count } mejores
    }
teams-rule = Cada equipo suma { $count ->
    [one] su mejor puntuación
   *[other] sus { $count } mejores puntuaciones
    }. El empate se deshace por la suma del { $tie_break } de esos jugadores, y luego por la mejor puntuación, la segunda, y así con todos sus jugadores.
diplomas-count = { $count ->
    [one] Un diploma
   *[other] { $count } diplomas, uno por hoja
    }. Llevan el nombre completo, también el de los niños: entrégalos en mano y no los publiques.
sections-progress = { $round }: { $done } de { $count }
sections-none-ready = Ninguna está lista para emparejar.
chips-by-age = Por edad
move-instead = { $name } está en { $event }. Cámbialo desde «Todas las secciones», o retíralo antes de allí.
