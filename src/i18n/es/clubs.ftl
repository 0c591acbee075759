clubs-home-screen = En un iPhone o un iPad, la aplicación de la pantalla de inicio no comparte su almacenamiento con Safari. Si tu club está en Safari, sigue allí. Pulsa allí «Descargar el archivo del club» y abre ese archivo aquí, o trae el club de GitHub.
club-not-here = Este club no está guardado en este navegador.
club-name = Nombre del club
club-create = Crear el club
club-rename = Cambiar el nombre
club-open-file = Abrir el archivo de mi club
club-from-games = Empezar con una hoja de cálculo u otro archivo de partidas
club-unreadable = Un club que no se puede leer
club-empty = El club aún no tiene jugadores. Añádelos primero, o según vayan viniendo a jugar.
clubs-others = Otros clubes
club-in-the-way = Este navegador tiene una copia de este club que no se puede leer, y no se va a sobrescribir. En «Mi club», descárgala y quítala; luego abre tu archivo de nuevo. { $why }
about-fide = Como lo hace la FIDE. Los jugadores necesitan un rating de partida, o cinco partidas contra quien lo tenga.
about-utuado = Todos empiezan en 1000, con un rating por ritmo. Va bien para un club que juega cada semana; los jugadores pueden reportar sus partidas.
about-puerto-real = Todos empiezan en 1000 y nunca bajan de ahí. El rating cambia una vez por torneo.
about-elo = El más sencillo: un solo rating desde 1500, que se mueve tras cada partida.
about-glicko2 = Como los ratings de las webs de ajedrez, desde 1500 y con uno por ritmo.
saved = Guardado
now-ranked = ahora n.º { $rank }
undone = Deshecho
done-on = Hecho el { $day }
undone-on = Deshecho el { $day }
redo = Rehacer
already-so = No cambió nada: ya estaba así
already-received = No cambió nada: este mensaje ya se había recibido
redone = Rehecho
not-saved = Sin guardar: mira el aviso de arriba
unsaved = Los últimos cambios de { $club } NO se pudieron guardar: el almacenamiento del navegador está lleno o en modo privado. Se perderán al cerrar esta página. Descarga ahora el archivo del club.
unsaved-disconnected = Los últimos cambios de { $club } aún NO están guardados: el navegador perdió la conexión con su almacenamiento. Al recargar se recupera.
unsaved-too-large = El navegador no puede conservar los cambios mientras recarga. Descarga el archivo del club, recarga la página y abre ese archivo.
save-again = Intentarlo de nuevo
save-reload = Recargar y guardar
store-disconnected = El navegador perdió la conexión con su almacenamiento. Lo guardado sigue ahí. Recarga la página, o cierra la aplicación y vuelve a abrirla.
backup-title = Copia de seguridad
backup-download = Descargar el archivo del club
backup-share = Enviarlo…
share-failed = No se pudo enviar el archivo. Descárgalo.
backup-arrived = ¿Está ya «{ $file }» en tus descargas?
backup-arrived-yes = Sí, lo tengo
backup-arrived-no = No, no llegó
backup-current = La copia del { $day } lo tiene todo.
backup-behind = { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
    } desde la copia del { $day }.
backup-never = { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
    }, y aún no hay copia.
backup-why = El club solo está en este navegador, que puede borrarlo: un iPhone lo hace tras una semana sin entrar.
backup-private = El archivo tiene datos privados, así que no lo publiques.
backup-merge = Combinar el archivo de otro voluntario
merged = El archivo trajo { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
    }.
merged-nothing = El archivo no trae nada nuevo.
restored = { $club } ya está guardado en este navegador.
restored-other = El archivo es de otro club, { $club }, así que no se combinó nada. Ahora tienes los dos, y este es { $club }.
store-damaged = { $count ->
    [one] { $count } cambio guardado no se puede leer. El club se muestra sin él.
   *[other] { $count } cambios guardados no se pueden leer. El club se muestra sin ellos.
    }
store-damaged-days = Fecha: { $days }.
store-damaged-help = Si tienes una copia de seguridad, combínala en «Club»: así vuelve lo que contenga. Si no, compara esos días con tus papeles.
store-damaged-give-up = Ya lo revisé: quitar este aviso
merge-undo = Deshacer la combinación ({ $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
    })
damaged-help = Lo guardado se ha dejado tal como estaba. Descárgalo para conservarlo. Si tienes una copia de seguridad, quita este club y abre después la copia.
damaged-download = Descargar lo guardado
remove-club = Quitar el club de este navegador
remove-warning = No se puede deshacer. Solo un archivo del club que hayas descargado, o una copia en GitHub, permite recuperarlo.
remove-sure = Tengo el archivo, o no necesito este club
remove-confirm = Quitar el club
start-has-ratings = ¿El club ya tiene ratings?
start-own-ratings = Sí, nuestra propia lista
start-fide-ratings = Sí, ratings FIDE
start-no-ratings = No, empezamos de cero
start-recommended = Recomendadas para tu club.
summary-fide = Como el rating oficial
summary-utuado = Todos empiezan igual
summary-puerto-real = Cambia en cada torneo
summary-elo = Un solo rating sencillo
summary-glicko2 = Como el ajedrez en línea
to-do-title = Pendiente
to-do-tonight = Las mesas de hoy
to-do-results = { $count ->
    [one] Falta { $count } resultado
   *[other] Faltan { $count } resultados
    }
to-do-all-in = Están todos los resultados
to-do-round-results = Anotar los resultados de la ronda { $round }
to-do-reports = { $count ->
    [one] Hay { $count } reporte pendiente
   *[other] Hay { $count } reportes pendientes
    }
to-do-publish = Los últimos cambios aún no están publicados
device-title = Poner nombre a este dispositivo
device-name = Nombre de este dispositivo
device-hint = Por ejemplo, «Móvil de Pilar». Saldrá junto a los cambios que se hagan aquí desde ahora, y nunca se publica.
action-device-named = Dispositivo con nombre
place-play = Jugar
place-club = Club
backed-up = Copia al día
not-backed-up = Falta la copia
members-title = Miembros
season-tab = Premios
demo-about = Este club es inventado. Prueba lo que quieras: no afecta a ningún club real.
demo-reset = Reiniciar el ejemplo
demo-reset-warning = Se perderá todo lo que se haya anotado en el ejemplo.
demo-reset-confirm = Sí, reiniciarlo
demo-was-reset = El ejemplo está como nuevo
demo-no-github = El club de ejemplo no se puede conectar a GitHub.
night-start = Empezar las partidas de hoy
to-do-nothing = No hay nada pendiente.
play-night = Empareja a quienes hayan venido
play-event = Liga, suizo, copa, match o temporada Keizer
play-results = Partidas que ya se han jugado
clubs-kept = Guardados en este navegador
clubs-elsewhere = ¿Tu club está en otro dispositivo?
club-start = Crear un club
to-do-round = { $event }, ronda { $round }
