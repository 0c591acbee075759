wall-hint = Cada jugador sale desde su primer rating o partida, salvo que haya dejado el club o esté oculto por no jugar.
wall-title = Lista para el tablón
wall-print = Imprimir la lista del tablón
this-is-me = Soy yo
me-link = Mi página: { $name }
feed-unreachable = No se pudo obtener el ranking del club.
feed-damaged = El ranking publicado del club está dañado.
feed-newer = El ranking del club se publicó con una versión más nueva de Escalafón.
feed-copy = { $why } Esta es la última copia buena, del { $day }.
feed-differs = Al recalcular salen números distintos de los que publicó el club. Se muestran los publicados; puede que un historial no cuadre con ellos.
by-rating = Por rating
plain-full-site = Historiales y calculadora
publish-title = Publicar
publish-initials = Publicar solo sus iniciales
publish-juniors = { $count ->
    [one] { $count } jugador ha
   *[other] { $count } jugadores han
    } tenido la K de juvenil, lo que da una pista de su edad. Un jugador se puede publicar con sus iniciales.
minors-title = Menores de 18 años
minors-question = ¿Cómo deben salir en público los menores de 18 años?
minors-known = Son menores ahora: { $names }.
minors-initials = Con sus iniciales
minors-full-names = Con su nombre completo
minors-hint = Vale para el sitio, los mensajes, las imágenes, lo impreso y las exportaciones hasta que cada uno cumpla 18 años, y también para los niños que lleguen después. Se puede cambiar en «Publicar».
minors-continue = Guardar y continuar
cli-minors = { $count ->
    [one] { $count } menor de 18 años se publica
   *[other] { $count } menores de 18 años se publican
    } con sus iniciales. Para elegir, usa --minors initials o --minors full-names.
public-contacts = { $count ->
    [one] { $count } nombre contiene
   *[other] { $count } nombres contienen
    } un correo o un teléfono. Esa parte no se publica.
own-use = Nombres completos, para uso interno del club
print-public = En papel, los jugadores salen con su nombre público, como sus iniciales.
print-private = El papel llevará todos los nombres completos. No lo pongas en el tablón.
public-title = Lo que se hace público
public-yes = Nombres y números, las reglas, las partidas que cuentan, los torneos y el historial de cada rating.
public-never = Nunca fechas de nacimiento, contactos, notas, reportes ni disputas.
public-for-ever = Cualquiera puede leer un sitio, y GitHub conserva sus versiones anteriores. Nunca subas el archivo del club.
public-names = Los nombres, tal como saldrán
public-initials = Para publicar a alguien con sus iniciales, márcalo en su ficha, en «Jugadores».
site-first = Un sitio web a mano: la primera vez
site-download = Descargar mi sitio
site-zip-whole = sitio
site-zip-update = novedades
site-files-failed = No se pudieron obtener los archivos de la aplicación. Revisa la conexión y recarga la página si hay una versión nueva.
site-steps = Cómo ponerlo en GitHub
site-step-unzip = Descomprime el archivo descargado.
site-step-repository = En github.com, con una cuenta gratuita, elige «New repository», ponle nombre y hazlo público.
site-step-upload = Elige «uploading an existing file», arrastra todos los archivos descomprimidos (no su carpeta) y pulsa «Commit changes».
site-step-pages = En «Settings» y luego «Pages», elige la rama «main» y pulsa «Save».
site-step-address = En unos minutos esa página muestra la dirección de tu sitio. Escríbela aquí abajo.
site-address = Dirección del sitio
site-address-unreadable = Escribe la dirección que abren los visitantes, como nombre.github.io/club.
site-terms = Condiciones del club, que se muestran al inscribirse (públicas)
site-names-faults = Decir en público que una penalización es por una falta
site-later = A mano, tras nuevos resultados
site-update-hint = Descomprime las novedades y sube sus archivos del mismo modo, con «Add file». Sustituyen a los anteriores.
site-update = Descargar las novedades
site-is-live = ¿Ya está publicado?
site-live = Sí. El sitio en { $address }, calculado el { $day }, lo tiene todo.
site-behind = Todavía no: el sitio en { $address } tiene un ranking anterior, del { $day }. Lo subido puede tardar diez minutos en verse.
site-ahead = El sitio en { $address }, calculado el { $day }, tiene cambios que faltan en este dispositivo. Combina el archivo del otro voluntario antes de subir nada.
site-no-address = Escribe arriba la dirección del sitio.
site-not-found = No se pudo obtener un ranking de esa dirección. Revisa la conexión, la dirección, y que el archivo se llame exactamente feed.json.
site-not-a-feed = El feed.json del sitio no es un ranking publicado. Si es tu archivo del club, borra el repositorio: ese archivo es privado.
site-other-club = En esa dirección hay otro club: { $club }.
site-too-old = La aplicación de tu sitio es demasiado antigua para este ranking. Usa «Descargar mi sitio» y sube todos sus archivos.
paper-title = Imprimir o enviar el ranking
poster = Cartel
poster-site = Apunta aquí la cámara del móvil para ver todo el ranking
poster-calculator = Apunta aquí la cámara del móvil para abrir la calculadora de rating
poster-no-code = El cartel no lleva código QR, porque esta aplicación solo está en esta computadora. Pon la dirección del sitio en «Publicar».
qr-code = Código QR
bulletin-title = Enviar como imagen o enlace
bulletin-tab = Imagen o enlace
bulletin-picture = Imagen de la lista: { $subject }
bulletin-share = Enviar la imagen…
bulletin-download = Descargar la imagen
bulletin-link = Un enlace que lleva la lista
bulletin-no-board = (no juega)
bulletin-too-long = Esta lista es demasiado larga para un enlace. Envíala en imágenes o publica un sitio.
bulletin-no-groups = Solo hay enlace para la lista completa, porque un grupo puede ser privado.
bulletin-claim = Este enlace dice ser de { $club }, del { $day }. Cualquiera puede escribir un enlace así: fíate de él como de quien lo envía. No se actualiza.
front-date = Ratings a fecha de { $day }
front-results = Últimos resultados
front-no-results = Todavía no ha contado ninguna partida. Aquí saldrán los primeros resultados.
front-week = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
    } en la semana hasta el { $day }
front-movers = Quienes más suben
front-upset-title = La sorpresa de la semana
front-upset = { $winner } ganó a { $loser }, que tenía { $gap } puntos más
front-leaders = En cabeza: { $names }
front-round = Ronda { $round }
front-round-unpaired = La ronda { $round } aún no está emparejada
front-night = Noche de club del { $day }
front-postponed = Pendientes de rondas anteriores
front-event-round = Toda la ronda
front-whole-list = Toda la lista ({ $count })
front-cannot-start = No se pudieron cargar las demás páginas. Comprueba la conexión y recarga.
front-plain-list = Todo el ranking, en una página sencilla
site-update-is-whole = Esta descarga lleva el sitio entero, porque la aplicación de tu sitio es más antigua o no se pudo comprobar en su dirección. Sube todos sus archivos.
identity-title = Escudo, color y lugar de reunión
identity-lead = Con esto el sitio es el de tu club. Cualquiera podrá verlo cuando publiques.
identity-meets = Dónde y cuándo se reúne el club
identity-meets-hint = Una línea, como «Los jueves a las 7, en la biblioteca».
identity-crest = El escudo del club
identity-choose-crest = Elegir una imagen para el escudo
identity-remove-crest = Quitar el escudo
identity-no-picture = Este archivo no es una imagen que el navegador pueda leer. Elige un PNG o un JPEG.
identity-picture-large = La imagen pasa del límite de 30 MB.
identity-accent = El color del club
identity-accent-hint = Se muestra más oscuro o más claro donde haga falta para leer bien.
identity-usual-accent = Usar el verde de siempre
identity-see = Ver la portada
site-title = La web del club
paper-list = La lista entera, por rating o por nombre
