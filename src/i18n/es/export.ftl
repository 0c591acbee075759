export-ranking-note = Al abrirlo de nuevo, este archivo da cada rating como inicial. No tiene partidas, historial ni reglas.
export-no-rules = Este archivo no guarda las reglas. Cuando lo abras de nuevo, elige { $rules }.
export-no-settings = Este archivo no guarda las reglas propias del club. El archivo de partidas sí.
export-differs = Al abrirlo de nuevo, este archivo cambia el ranking de { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
    }. No incluye los cambios de reglas por fecha, las sanciones ni los ajustes de los torneos. Solo el archivo del club lo tiene todo.
export-public = Los archivos llevan los nombres públicos: { $count ->
    [one] { $count } jugador sale
   *[other] { $count } jugadores salen
    } con iniciales o con el nombre cambiado. Si se añaden de nuevo a este club, cada nombre así sería un jugador nuevo.
export-private = Los archivos llevarán cada nombre tal como se escribió, con el correo o teléfono que tenga, también el de los niños y el de quienes se publican con iniciales, y pueden llevar su ID FIDE. No los publiques ni los reenvíes.
export-private-name = privado
export-title = Exportar a Excel o PGN
export-game-file = Archivo de partidas
export-history = Descargar el historial
export-hint = No llevan fechas de nacimiento ni notas, y no son una copia de seguridad: esa es el archivo del club. El historial de un jugador está en su ficha.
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
report-for-rating = Informe para la federación
report-for-rating-hint = Estos archivos llevan los ratings de la lista inicial, que pueden ser los del club. Para que el torneo cuente para una federación, envía este otro:
report-private = Este archivo es privado. Lleva el nombre completo, la fecha de nacimiento y el ID FIDE de cada jugador, también de los niños. Envíalo solo a la federación.
report-columns = El rating es el federativo de cada jugador, nunca el del club. Los nombres van sin tildes. El club no guarda el sexo, el título ni la federación de cada jugador, así que esas columnas van vacías.
report-missing = Lo que falta
report-complete = No falta nada de lo que el club puede dar.
report-no-rating = Rating federativo, o irá sin rating
report-name-order = El nombre como «Apellidos, Nombre»
report-no-results = Resultados de partidas: { $count }
report-not-closed = Cerrar el torneo
report-download = Descargar el informe
report-file-name = informe privado
report-other-clocks = Partidas a otro ritmo, que necesitan su propio informe y se dejan fuera: { $count }
report-unsaved = Guarda antes los cambios de arriba, o el informe no los llevará.
question-no-clock = No indica el ritmo
