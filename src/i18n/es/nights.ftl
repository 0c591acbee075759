night-title = Noche de club
night-of-season = Para la ronda de hoy de { $name }, empareja aquí
night-tick-two = Marca a dos o más para emparejarlos.
night-note-waiting = Apuntar como a la espera de rival
night-who-came = ¿Quién ha venido?
night-more = ¿Quién más quiere jugar?
night-here = Están aquí, libres
night-regulars = Habituales
night-newcomer = Otra persona, o alguien nuevo
night-tick-finished = Marcar a todos los que han terminado
night-pair = Emparejar a { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
    }
night-nobody-free = Marca primero a quienes quieren jugar. A quien está en una mesa no se le puede emparejar.
night-needs-two = Para una partida hacen falta dos. Marca a alguien más.
night-has-result = Esta mesa tiene resultado. Quítalo primero.
night-no-opponent = aún sin rival
night-waits = Aún sin rival: { $name }
night-white-first = El primero lleva blancas.
night-swap-hint = Para cambiar a dos jugadores, toca un nombre y luego el otro.
night-swap-second = Ahora toca el otro nombre, o el mismo para cancelar.
night-send = Enviar las mesas en un mensaje
night-earlier = Mesas anteriores sin resultado
night-is-playing = { $name } ya tiene mesa, y nadie puede tener dos.
night-busy-plain = En una mesa de la noche de club, y no se les puede emparejar hasta que tenga resultado: { $names }.
night-busy-season = En una mesa de { $event }, y no se les puede emparejar hasta que tenga resultado: { $names }.
night-also-paired = También tienen mesa en { $event }: { $names }. Márcalos solo si no están jugando ahora esa partida.
night-is-over = Estás viendo el { $day }. Una mesa que añadas aquí llevará esa fecha.
night-go-to-today = Ir a hoy
night-unplayed = Las mesas del { $day } aún no tienen resultados. ¿Se emparejaron para hoy?
night-play-today = Sí, se juegan hoy
night-has-begun = Alguna de estas mesas tiene resultado, así que no pueden pasar a otro día.
night-back = Volver a la noche del { $day }
refused-two-boards = { $name } estaría en dos mesas sin resultado en una misma noche. Antes quita la otra mesa, o anota su resultado.
question-two-boards = { $name } está en dos mesas sin resultado en una misma noche.
boards-count = { $count ->
    [one] { $count } mesa
   *[other] { $count } mesas
    }
system-keizer = Temporada Keizer
keizer-about = Juega quien viene, sin inscribirse. Una victoria vale más contra alguien que va arriba en la clasificación.
keizer-settings = Cuánto vale cada cosa
keizer-tonight = La ronda de hoy
keizer-top = Valor del primer puesto (si se deja vacío, el triple del último)
keizer-win = Victoria, del valor del rival
keizer-draw = Tablas, del valor del rival
keizer-loss = Derrota, del valor del rival
keizer-odd-share = Quedarse sin rival, del valor propio
keizer-excused-share = Ausencia justificada, del valor propio
keizer-most-excused = Ausencias justificadas que puntúan
keizer-no-repeat = Rondas hasta que dos pueden volver a enfrentarse
keizer-own-value = Valor propio: { $value }
keizer-term = Ronda { $round }, { $cause }: { $share } × { $value } = { $scored }
keizer-beat = ganó a { $name }
keizer-drew = tablas con { $name }
keizer-lost = perdió con { $name }
keizer-excused = ausencia justificada
keizer-odd = sin rival
convention-keizer = Cada puesto tiene un valor. Tras cada ronda se recalculan los puestos, y todas las rondas se puntúan otra vez con los valores nuevos.
keizer-excuses = Ausencias justificadas de la ronda { $round }
keizer-excuses-hint = Una ausencia cuenta cuando se empareja la ronda, y no si la persona al final viene.
keizer-back = Volver a la ronda { $round }, del { $day }
keizer-ahead = Pasar a la ronda { $round }, para apuntar una ausencia o emparejarla
trf-loses-keizer = Otros programas ordenan por los puntos de las partidas, y no por los totales Keizer, así que pueden dar otro ganador.
trf-keizer = Es una temporada Keizer, y el archivo no dice cuánto vale cada resultado. Los puntos de las partidas pueden dar otro ganador.
