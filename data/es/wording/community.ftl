### Spanish, model-written. The English file’s comments give the context and the limits.

daily-heading = Panel del día · { $date }
daily-private = Solo lo ves tú. Si lo descartas, vuelve con `/wheel daily`.
daily-solved = 🏆 ¡Resuelto!
daily-lost = Hoy no pudo ser
daily-next = El próximo panel llega { $when }.
daily-next-ready = Te espera un panel nuevo.
daily-score = { $streak ->
    [0] { $points }/{ $most } puntos
    [one] { $points }/{ $most } puntos · 🔥 { $streak } día de racha
   *[other] { $points }/{ $most } puntos · 🔥 { $streak } días de racha
  }
button-share = Compartir
button-keep-playing = Seguir jugando
button-play-daily = Jugar el de hoy
share-solved = **{ $name }** lo resolvió.
share-lost = A **{ $name }** se le resistió.
refusal-daily-over = Ese panel del día ya terminó. `/wheel daily` te muestra el más reciente.
refusal-typed-too-late = Ese panel del día ya terminó, así que no se jugó nada. `/wheel daily` abre el de hoy. Si era para la partida de este canal, escríbelo otra vez.

practice-heading = Práctica
practice-heading-pack = Práctica · { $pack }
practice-prompt = Pide letras y pulsa **Resolver**. Cada fallo cuesta un punto.
practice-solved = 🏆 ¡Resuelto!
practice-lost = Esta vez no. Ya volverá a salir.
practice-skipped = ⏭️ El anterior era **{ $answer }**.
practice-again = 🔁 Este ya se te escapó una vez.
button-next-puzzle = Siguiente
refusal-practice-over = Ese panel ya terminó. `/wheel practice` te muestra el más reciente.
refusal-only-the-daily = Ahí solo queda el panel del día, que no sirve para practicar. Elige otro paquete u otra categoría.

stats-title = Estadísticas de { $name }
stats-games-title = 🎡 Partidas
stats-games =
  { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  }, { $wins ->
    [one] **{ $wins }** ganada
   *[other] **{ $wins }** ganadas
  }
  { $solves ->
    [one] { $solves } panel resuelto
   *[other] { $solves } paneles resueltos
  }
  {"**"}{ $winnings } $** en total; récord: { $bestGame } $
stats-no-games = Aún ninguna. Prueba `/wheel start`.
stats-dailies-title = 📅 Paneles del día
stats-dailies =
  { $played ->
    [one] { $played } jugado
   *[other] { $played } jugados
  }, { $won ->
    [one] **{ $won }** resuelto
   *[other] **{ $won }** resueltos
  }
  Racha: **{ $streak ->
    [one] { $streak } día
   *[other] { $streak } días
  }**; récord: { $bestStreak }
stats-no-dailies = Aún ninguno. Prueba `/wheel daily`.

leaders-title = Clasificación · { $span ->
    [week] Esta semana
    [month] Este mes
   *[all] Histórica
  }
leaders-winnings = 💰 Ganancias
leaders-winnings-score = { $score } $
leaders-winnings-empty = Aún no hay nadie. Juega con alguien: `/wheel start`.
leaders-streaks = 🔥 Rachas diarias
leaders-streaks-score = { $score ->
    [one] { $score } día
   *[other] { $score } días
  }
leaders-streaks-empty = Aún no hay nadie. Prueba `/wheel daily`.
leaders-nobody-else = Nadie más.
leaders-footer = { $page ->
    [0] Cuentan
   *[other] Página { $page } · Cuentan
  } las ganancias con paneles del bot, en partidas de dos personas o más
button-previous-page = Anterior
button-next-page = Siguiente

leader-remove-question = ¿Quitar a <@{ $user }> de todas las clasificaciones de este servidor? Conserva sus estadísticas y su racha, y lo que gane desde ahora sí cuenta. No se puede deshacer.
button-remove-leader = Quitar
leader-removed = <@{ $user }> ya no está en las clasificaciones.
leaders-reset-question = ¿Vaciar las clasificaciones de este servidor: la semanal, la mensual y la histórica? Cada miembro conserva sus estadísticas y su racha. No se puede deshacer.
button-reset-leaders = Vaciar
leaders-reset = Las clasificaciones están vacías.

forget-question = Esto borra tus estadísticas, rachas, prácticas y puestos en las clasificaciones **de todos los servidores**, te retira cualquier rol de honor y te saca de las partidas en curso. No se puede deshacer.
button-forget = Borrar mis datos
forgotten = Hecho. El bot no guarda nada sobre ti hasta que vuelvas a jugar.

settings-title = Ajustes
settings-saved = Ajustes guardados
settings-footer = Cámbialos con las opciones de /wheel-admin settings
setting-language = Idioma: **{ $language }**
setting-pace = Ritmo: **{ $pace ->
    [relaxed] tranquilo
    [brisk] ágil
   *[normal] normal
  }**
setting-daily-pack = Origen del panel del día: **{ $pack }**
setting-champion-role = Rol de honor: <@&{ $role }>
setting-champion-none = Rol de honor: **ninguno**
setting-daily-waits = El panel de hoy no cambia si alguien ya lo abrió.
setting-turn = Duración del turno: **{ $seconds } segundos**
setting-time-zone = Zona horaria: **{ $zone }**
setting-pictures-on = Imágenes: **activadas**
setting-pictures-off = Imágenes: **desactivadas**
setting-default-pack = Paquete predeterminado: **{ $pack }**
setting-starter-role = Quién puede empezar partidas: <@&{ $role }> y el equipo de moderación
setting-starter-everyone = Quién puede empezar partidas: **cualquiera**
setting-own-phrases-on = Frases propias: **permitidas**
setting-own-phrases-off = Frases propias: **desactivadas**
zone-question = «{ $name }» puede ser más de una zona horaria. ¿Cuál es la tuya? Si no aparece, escribe una ciudad en `time-zone`.
menu-zone = Elige una zona horaria
suggest-daily-post = 💡 Haz que la gente vuelva cada día: `/wheel-admin schedule daily` publica los resultados de ayer y el panel de hoy en el canal que elijas.
refusal-no-time-zone = «{ $name }» no es una zona horaria. Escribe una ciudad y elige una zona de la lista, como Europe/Madrid o America/Bogota.

command-wheel-daily = Juega el panel del día en privado y mantén tu racha
command-wheel-practice = Practica en privado, un panel tras otro
command-wheel-practice-pack = Un paquete de este servidor, o el banco
command-wheel-practice-category = Solo paneles de esta categoría
command-wheel-stats = El historial de alguien en este servidor
command-wheel-stats-user = De quién (por defecto, el tuyo)
command-wheel-leaderboard = Las mayores ganancias y rachas del servidor
command-wheel-leaderboard-period = Por defecto, esta semana
choice-period-week = esta semana
choice-period-month = este mes
choice-period-all = histórica
command-wheel-forget = Borra todo lo que el bot guarda sobre ti
command-wheel-admin = Ajustes, programación y paquetes de paneles del servidor
command-wheel-admin-settings = Consulta o cambia los ajustes del servidor
command-wheel-admin-settings-turn-seconds = Cuánto dura un turno en partidas nuevas (por defecto, 45)
command-wheel-admin-settings-time-zone = La zona que marca el cambio de día (por defecto, UTC)
command-wheel-admin-settings-pictures = Tableros con imágenes; si no, con texto
command-wheel-admin-settings-default-pack = De dónde salen los paneles (por defecto, bank)
command-wheel-admin-settings-starter-role = Quién puede empezar partidas; @everyone quita el límite
command-wheel-admin-settings-own-phrases = Permite proponer frases y enigmas propios
command-wheel-admin-settings-language = El idioma de las partidas nuevas y del panel del día
command-wheel-admin-settings-pace = Los tiempos de las partidas nuevas, salvo el turno (por defecto, normal)
choice-pace-relaxed = tranquilo: el triple de tiempo
choice-pace-normal = normal
choice-pace-brisk = ágil: un tercio menos
command-wheel-admin-settings-daily-pack = De dónde sale el panel del día (por defecto, bank)
command-wheel-admin-settings-champion-role = Para quienes ganen cada velada o fiesta programada; @everyone lo desactiva
command-wheel-admin-leaderboard = Limpia las clasificaciones del servidor
command-wheel-admin-leaderboard-remove = Quita a alguien de las clasificaciones
command-wheel-admin-leaderboard-remove-member = A quién quitar
command-wheel-admin-leaderboard-reset = Vacía las clasificaciones para una nueva temporada
