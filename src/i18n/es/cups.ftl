system-cup = Copa por eliminatorias
cup-size = Una copa tiene de 2 a { $most } jugadores.
cup-games = Partidas de cada eliminatoria
cup-if-tied = Si una eliminatoria acaba en empate
cup-still-level = Si después sigue el empate, pasa quien tiene mejor número de salida.
cup-with-third-place = Jugar por el tercer puesto
cup-bracket = Cuadro
cup-final = Final
cup-semi-finals = Semifinales
cup-quarter-finals = Cuartos de final
cup-third-place = Tercer puesto
cup-bye = Sin rival
cup-tie-break = Partida de desempate
cup-last-game = Desempate: con tablas pasan las negras
cup-withdrawal = Por retirada
cup-by-seed = Empate: mejor número de salida
cup-by-black = Empate: negras en la última
cup-won = { $name } gana la copa.
cup-tie = { $round }: { $players }.
cup-undo-yes = Sí, cambiarlo y quitarlas
convention-cup = El puesto depende de la ronda en que se cae. Quienes siguen en juego comparten el primero.
withdraw-hint-cup = Quien se retira pierde la eliminatoria que le queda por terminar. Eso no cambia ningún rating.
refused-outside-bracket = Una partida de { $event } quedaría fuera de sus eliminatorias. Cambia el resultado en las rondas de la copa, donde se pregunta por las partidas posteriores.
question-outside-bracket = Esta partida de una copa queda fuera de sus eliminatorias, porque una anterior se cambió en otro dispositivo: { $game }
trf-loses-cup = No se guarda el cuadro, y cada partida de desempate ocupa una ronda.
ladder-title = Escalera
ladder-by-rating = Por rating
ladder-order = Orden de la lista
ladder-none = Este club no tiene escalera.
ladder-empty = Aún no hay nadie en la escalera. Se entra con un rating o con la primera partida.
ladder-about = Quien gana a alguien de más arriba ocupa su puesto, y los de en medio bajan uno. Las tablas no mueven a nadie. Los nuevos entran por abajo.
ladder-rules = La escalera empieza el { $day }, en el orden de los ratings. Un reto cuenta: { $reach }.
ladder-reach = Un reto cuenta
ladder-reach-any = contra cualquiera de más arriba
ladder-tick = Mostrar la lista también como escalera
ladder-from = La escalera empieza el
ladder-may-challenge = Puede retar
ladder-opponents = Puede retar a: { $names }.
ladder-tap = Toca a un jugador para ver sus movimientos.
ladder-move = { $day }: puesto { $place }, { $cause }
ladder-began = al empezar
ladder-joined = al entrar
ladder-beat = por ganar a { $name }
ladder-lost = por perder con { $name }
ladder-passed = al adelantarle { $name }
ladder-someone-left = porque se ha ido alguien de más arriba
ladder-reach-some = { $count ->
    [one] un puesto más arriba
   *[other] hasta { $count } puestos más arriba
    }
cup-undoes = Esto deshace { $count ->
    [one] una partida que dependía de ello, y se quitaría
   *[other] { $count } partidas que dependían de ello, y se quitarían
    }. { $ties }
ladder-reach-hint = Si luego cambias esto, vale desde ese día. Con otro primer día, la escalera empieza de nuevo.
