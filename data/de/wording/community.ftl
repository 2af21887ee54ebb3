### German. Model-written; the English file gives the context and the limits.

daily-heading = Tagesrätsel · { $date }
daily-private = Nur für dich. Zurück: `/wheel daily`
daily-solved = 🏆 Gelöst!
daily-lost = Heute leider nicht
daily-next = Das nächste Rätsel kommt { $when }.
daily-next-ready = Ein neues Rätsel wartet schon.
daily-score = { $streak ->
    [0] { $points }/{ $most } Punkte
    [one] { $points }/{ $most } Punkte · 🔥 { $streak } Tag in Folge
   *[other] { $points }/{ $most } Punkte · 🔥 { $streak } Tage in Folge
  }
button-share = Teilen
button-keep-playing = Weiterspielen
button-play-daily = Zum Tagesrätsel
share-solved = **{ $name }** hat es gelöst.
share-lost = **{ $name }** hat sich die Zähne ausgebissen.
refusal-daily-over = Dieses Tagesrätsel ist vorbei. `/wheel daily` zeigt dein neuestes.
refusal-typed-too-late = Dieses Tagesrätsel ist vorbei, dein Zug zählt also nicht. `/wheel daily` öffnet das heutige. War das Spiel im Kanal gemeint, gib ihn noch mal ein.

practice-heading = Training
practice-heading-pack = Training · { $pack }
practice-prompt = Nenn Buchstaben, dann **Lösen**. Jeder Fehler kostet einen Punkt.
practice-solved = 🏆 Gelöst!
practice-lost = Diesmal nicht. Es kommt noch mal dran.
practice-skipped = ⏭️ Die letzte Lösung war **{ $answer }**.
practice-again = 🔁 Das ist dir schon mal entwischt.
button-next-puzzle = Weiter
refusal-practice-over = Dieses Rätsel ist vorbei. `/wheel practice` zeigt dein neuestes.
refusal-only-the-daily = Dort gibt es außer dem Tagesrätsel nichts zu üben. Wähl ein anderes Paket oder eine andere Kategorie.

stats-title = Statistik für { $name }
stats-games-title = 🎡 Spiele
stats-games =
  { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
  }, **{ $wins }** gewonnen
  { $solves } Rätsel gelöst
  {"**"}{ $winnings } $** insgesamt, Rekord: { $bestGame } $
stats-no-games = Noch keine. Probier `/wheel start`.
stats-dailies-title = 📅 Tagesrätsel
stats-dailies =
  { $played } gespielt, **{ $won }** gelöst
  Serie: **{ $streak ->
    [one] { $streak } Tag
   *[other] { $streak } Tage
  }**, Rekord: { $bestStreak }
stats-no-dailies = Noch keine. Probier `/wheel daily`.

leaders-title = Bestenliste · { $span ->
    [week] Diese Woche
    [month] Dieser Monat
   *[all] Gesamt
  }
leaders-winnings = 💰 Gewinne
leaders-winnings-score = { $score } $
leaders-winnings-empty = Noch niemand. Spiel `/wheel start` mit jemandem.
leaders-streaks = 🔥 Serien im Tagesrätsel
leaders-streaks-score = { $score ->
    [one] { $score } Tag
   *[other] { $score } Tage
  }
leaders-streaks-empty = Noch niemand. Probier `/wheel daily`.
leaders-nobody-else = Sonst niemand.
leaders-footer = { $page ->
    [0] Gewinne
   *[other] Seite { $page } · Gewinne
  } zählen bei Rätseln aus dem Fundus, in Spielen ab zwei Personen
button-previous-page = Zurück
button-next-page = Weiter

leader-remove-question = <@{ $user }> für alle Zeiträume aus den Bestenlisten dieses Servers streichen? Die eigene Statistik und die Serie bleiben, und künftige Gewinne zählen wieder. Das lässt sich nicht rückgängig machen.
button-remove-leader = Streichen
leader-removed = <@{ $user }> steht nicht mehr in den Bestenlisten.
leaders-reset-question = Die Bestenlisten dieses Servers leeren, für Woche, Monat und gesamt? Statistiken und Serien der Mitglieder bleiben. Das lässt sich nicht rückgängig machen.
button-reset-leaders = Leeren
leaders-reset = Die Bestenlisten sind leer.

forget-question = Das löscht deine Statistiken, Serien, dein Training und deine Plätze in den Bestenlisten **auf allen Servern**, nimmt dir jede Champion-Rolle und holt dich aus laufenden Spielen. Das lässt sich nicht rückgängig machen.
button-forget = Meine Daten löschen
forgotten = Erledigt. Der Bot speichert nichts über dich, bis du wieder spielst.

settings-title = Einstellungen
settings-saved = Einstellungen gespeichert
settings-footer = Ändern kannst du sie mit den Optionen von /wheel-admin settings
setting-language = Sprache: **{ $language }**
setting-pace = Tempo: **{ $pace ->
    [relaxed] gemütlich
    [brisk] flott
   *[normal] normal
  }**
setting-daily-pack = Tagesrätsel aus: **{ $pack }**
setting-champion-role = Champion-Rolle: <@&{ $role }>
setting-champion-none = Champion-Rolle: **keine**
setting-daily-waits = Das heutige Tagesrätsel bleibt, falls es schon jemand geöffnet hat.
setting-turn = Zeit pro Zug: **{ $seconds } Sekunden**
setting-time-zone = Zeitzone: **{ $zone }**
setting-pictures-on = Bilder: **an**
setting-pictures-off = Bilder: **aus**
setting-default-pack = Standardpaket: **{ $pack }**
setting-starter-role = Spiele starten dürfen: <@&{ $role }> und Mods
setting-starter-everyone = Spiele starten dürfen: **alle**
setting-own-phrases-on = Eigene Begriffe der Mitglieder: **erlaubt**
setting-own-phrases-off = Eigene Begriffe der Mitglieder: **aus**
zone-question = „{ $name }“ kann mehrere Zeitzonen meinen. Welche ist deine? Fehlt sie hier, gib bei `time-zone` eine Stadt an.
menu-zone = Zeitzone wählen
suggest-daily-post = 💡 So kommen alle täglich wieder: `/wheel-admin schedule daily` postet die Ergebnisse von gestern und das Rätsel von heute in einem Kanal deiner Wahl.
refusal-no-time-zone = „{ $name }“ ist keine Zeitzone. Gib eine Stadt ein und wähl aus der Liste, etwa Europe/Berlin.

command-wheel-daily = Das Tagesrätsel privat spielen und die Serie halten
command-wheel-practice = Privat trainieren, ein Rätsel nach dem anderen
command-wheel-practice-pack = Ein Paket dieses Servers oder der Fundus (bank)
command-wheel-practice-category = Nur Rätsel dieser Kategorie
command-wheel-stats = Die Bilanz eines Mitglieds auf diesem Server
command-wheel-stats-user = Wessen (Standard: deine)
command-wheel-leaderboard = Die höchsten Gewinne und längsten Serien hier
command-wheel-leaderboard-period = Standard: diese Woche
choice-period-week = diese Woche
choice-period-month = dieser Monat
choice-period-all = gesamt
command-wheel-forget = Alles löschen, was der Bot über dich speichert
command-wheel-admin = Einstellungen, Termine und Rätselpakete dieses Servers
command-wheel-admin-settings = Die Einstellungen des Servers ansehen oder ändern
command-wheel-admin-settings-turn-seconds = Sekunden pro Zug in neuen Spielen (Standard 45)
command-wheel-admin-settings-time-zone = Zeitzone für den Tageswechsel (Standard UTC)
command-wheel-admin-settings-pictures = Die Ratewand als Bild zeigen, sonst als Text
command-wheel-admin-settings-default-pack = Woher die Rätsel kommen (Standard: bank)
command-wheel-admin-settings-starter-role = Wer Spiele starten darf; @everyone erlaubt es allen
command-wheel-admin-settings-own-phrases = Mitglieder dürfen eigene Rätsel und Lückenrätsel stellen
command-wheel-admin-settings-language = Die Sprache neuer Spiele und des Tagesrätsels
command-wheel-admin-settings-pace = Das Tempo aller Uhren außer der Zugzeit in neuen Spielen (Standard normal)
choice-pace-relaxed = gemütlich: dreimal so lang
choice-pace-normal = normal
choice-pace-brisk = flott: ein Drittel kürzer
command-wheel-admin-settings-daily-pack = Woher das Tagesrätsel kommt (Standard: bank)
command-wheel-admin-settings-champion-role = Für alle, die einen Spieleabend oder eine geplante Party gewinnen; @everyone schaltet sie ab
command-wheel-admin-leaderboard = Die Bestenlisten des Servers aufräumen
command-wheel-admin-leaderboard-remove = Ein Mitglied aus den Bestenlisten streichen
command-wheel-admin-leaderboard-remove-member = Wer gestrichen wird
command-wheel-admin-leaderboard-reset = Die Bestenlisten für eine neue Saison leeren
