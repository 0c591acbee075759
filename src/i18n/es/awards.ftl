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
prize = Premio
prizes-nobody = Nadie tiene premio todavía.
prizes-list = Lista de premios
season-none = Nadie destaca en estas fechas. Prueba con un periodo más largo.
