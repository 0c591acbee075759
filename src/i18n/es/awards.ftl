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
prize-overall = { $place ->
    [1] 1.er puesto
    [3] 3.er puesto
    [13] 13.er puesto
    [21] 21.er puesto
    [23] 23.er puesto
    [31] 31.er puesto
    [33] 33.er puesto
    [41] 41.er puesto
    [43] 43.er puesto
   *[other] { $place }.º puesto
    }
prize-place = n.º { $place } en la clasificación
prize-under-rating = Rating menor de { $rating }
prize = Premio
prizes-nobody = Nadie tiene premio todavía.
prizes-list = Lista de premios
season-none = Nadie destaca en estas fechas. Prueba con un periodo más largo.
season-new = Empezar una nueva temporada
season-new-lead = Los jugadores, las partidas y los torneos se conservan.
season-first-day = Primer día de la nueva temporada
season-ratings = El rating
season-go-on = Sigue como está
season-begin-again = Empieza de nuevo
season-files = La lista del { $day } y sus campeones quedan archivados en «Premios» cuando acabe ese día.
season-on-effect = Ningún rating cambia.
season-again-effect = Desde el { $day } todos empiezan como un recién llegado, y vuelven a la lista con su primera partida.
season-start = Empezar la temporada
seasons-title = Temporadas
seasons-past = Temporadas anteriores y sus campeones
season-final-list = Lista final
season-drop = Anularla
season-going-on = Una temporada desde el { $day }, con el rating que sigue
season-from-scratch = Una temporada desde el { $day }, con el rating desde el principio
season-too-far = Una temporada puede empezar como muy tarde el { $day }.
season-too-many = Un club puede tener como máximo { $most } temporadas.
season-no-games = La temporada que terminaría no tiene partidas antes del { $day }, así que no hay lista que archivar.
season-cuts-event = El rating no puede empezar de nuevo en mitad de «{ $event }». Elige un día anterior o posterior.
prizes-per-group = Premios para cada uno de esos ratings y grupos
prize-in-group = { $group }: { $place }
prizes-ages = Un premio para el mejor por edad
season-cuts-open-event = El rating no puede empezar de nuevo en mitad de «{ $event }», que sigue abierto. Ciérralo primero.
