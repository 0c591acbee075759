ask-renamed = «{ $new }» tiene las partidas que tenía «{ $old }» en una copia anterior de esta hoja. ¿Son la misma persona?
renamed-use = Sí, y desde ahora se llama { $name }
renamed-keep = Sí, y se sigue llamando { $name }
renamed-other = No, es otra persona
ask-all-renamed = La hoja tiene las mismas partidas que una copia anterior, con otros nombres: { $names }. ¿Es cada pareja la misma persona?
renamed-all-use = Sí, y usar los nombres nuevos
renamed-all-keep = Sí, y dejar los nombres de antes
renamed-all-other = No, todas son otras personas
renamed-one-by-one = Pregúntame por cada una
ask-swapped-dates = Partidas que se repiten con el día y el mes al revés: { $count }. Por ejemplo, { $before } y { $after }. ¿Son las mismas partidas?
swapped-dates-same = Sí, usar las fechas de la copia más reciente
swapped-dates-other = No, se jugaron otra vez
with-event = { $text }, en el torneo «{ $event }»
this-is = Es…
this-is-which = ¿Qué miembro es «{ $name }»?
this-is-chosen = «{ $name }» es { $member }.
this-is-remembered = El club recuerda estos nombres para el próximo archivo, y no los publica.
count-waiting = { $count } a la espera de tu respuesta
count-changed-members = { $count ->
    [one] datos nuevos de { $count } miembro
   *[other] datos nuevos de { $count } miembros
    }
count-changed-events = { $count ->
    [one] { $count } torneo actualizado
   *[other] { $count } torneos actualizados
    }
count-adjustments = { $count ->
    [one] { $count } ajuste
   *[other] { $count } ajustes
    }
reading-unrated = Jugadores sin rating, que se conservan y entran en la lista con su primera partida ({ $count }): { $names }
rules-chosen-tournament = El archivo es un torneo y la mayoría de sus ratings llega al mínimo de la FIDE, así que se usan las reglas de la FIDE.
rules-in-use = Reglas en uso: { $rules }.
rules-offer-other = Usar otras reglas: { $rules }
