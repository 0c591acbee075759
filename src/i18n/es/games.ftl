results-title = Anotar resultados
results-hint = Al tocar el resultado se guarda la partida. Con teclado: Intro elige el primer nombre, y 1, = o 0 dan el resultado.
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
list-question = Los ratings que se escribieron tienen fecha del { $day }, y hay partidas de antes de ese día. ¿Esos ratings ya las incluyen?
list-not-included = No, contar esas partidas
list-not-included-means = Cada jugador parte del rating escrito, y las partidas anteriores lo cambian.
list-included = Sí, ya las incluyen
list-included-means = Los ratings escritos se quedan como están. Las partidas anteriores de ese mismo mes o torneo no se vuelven a contar.
list-answered = ¿Los ratings del { $day } incluyen las partidas anteriores? { $answer }
old-date-question = El { $day } fue hace mucho tiempo. ¿Está bien el año?
old-date-yes = Sí, fue en { $year }
question-cancelled = No se guardó, porque la pregunta quedó sin responder.
games-every = Todas las partidas
results-none = Aún no hay resultados. Empareja partidas, o anota las que ya se jugaron.
