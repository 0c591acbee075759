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
night-is-playing = { $name } tiene mesa esta noche.
night-has-result = Esta mesa tiene resultado. Quítalo primero.
night-no-opponent = aún sin rival
night-waits = Aún sin rival: { $name }
night-white-first = El primero lleva blancas.
night-swap-hint = Para cambiar a dos jugadores, toca un nombre y luego el otro.
night-swap-second = Ahora toca el otro nombre, o el mismo para cancelar.
night-large = Ver en grande
night-usual-size = Tamaño normal
night-send = Enviar las mesas en un mensaje
night-earlier = Mesas anteriores sin resultado
boards-count = { $count ->
    [one] { $count } mesa
   *[other] { $count } mesas
    }
system-keizer = Temporada Keizer
keizer-about = Juega quien viene, sin inscribirse. Una victoria vale más contra alguien que va arriba en la clasificación.
keizer-settings = Cuánto vale cada cosa
keizer-tonight = La ronda de hoy
keizer-excuses = Ausencias justificadas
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
