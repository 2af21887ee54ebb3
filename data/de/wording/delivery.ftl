### German. Model-written; the English file gives the context and the limits.

move-noted = Alles klar. Dein Zug steht an der Ratewand.

bot-lacks = Dem Bot { $count ->
    [one] fehlt hier die Berechtigung
   *[other] fehlen hier die Berechtigungen
  } { $permissions }; ein Mod kann das ändern. Spielen kannst du trotzdem: Bleibt die Ratewand stehen, drück einen ihrer Knöpfe.

lacks-view-channel = „Kanal anzeigen“
lacks-send-messages = „Nachrichten senden“
lacks-embed-links = „Links einbetten“

board-is-private = Nur du siehst diese Ratewand, denn dir fehlt hier die Berechtigung **Externe Apps verwenden**. Wollt ihr zusammen spielen, muss ein Mod den Bot zum Server hinzufügen.
refusal-uploads-limited = Discord hat Uploads auf diesem Server eingeschränkt, deshalb ließ sich die Datei nicht senden.
refusal-board-stood-still = Die Ratewand war stehen geblieben und ist jetzt wieder aktuell. Drück zum Antworten noch mal den Knopf.
