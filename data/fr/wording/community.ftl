### French, model-written. The English file’s comments give the context and the limits.

daily-heading = Énigme du jour · { $date }
daily-private = Personne d’autre ne voit ceci. Si tu le fermes, `/wheel daily` le ramène.
daily-solved = 🏆 Trouvé !
daily-lost = Pas aujourd’hui
daily-next = La prochaine énigme arrive { $when }.
daily-next-ready = Une nouvelle énigme t’attend.
daily-score = { $streak ->
    [0] { $points }/{ $most } points
    [one] { $points }/{ $most } points · 🔥 série de { $streak } jour
   *[other] { $points }/{ $most } points · 🔥 série de { $streak } jours
  }
button-share = Partager
button-keep-playing = Continuer
button-play-daily = Énigme du jour
share-solved = **{ $name }** a trouvé.
share-lost = **{ $name }** a séché.
refusal-daily-over = Cette énigme du jour est terminée. `/wheel daily` affiche ta plus récente.
refusal-typed-too-late = Cette énigme du jour est terminée, donc rien n’a été joué. `/wheel daily` ouvre celle d’aujourd’hui. Si c’était pour la partie de ce salon, retape ta commande.

practice-heading = Entraînement
practice-heading-pack = Entraînement · { $pack }
practice-prompt = Propose des lettres, puis appuie sur **Résoudre**. Chaque erreur coûte un point.
practice-solved = 🏆 Trouvé !
practice-lost = Pas cette fois. Elle reviendra.
practice-skipped = ⏭️ La précédente était **{ $answer }**.
practice-again = 🔁 Celle-ci t’a déjà échappé.
button-next-puzzle = Suivante
refusal-practice-over = Cette énigme est terminée. `/wheel practice` affiche ta plus récente.
refusal-only-the-daily = Il n’y a là que l’énigme du jour, exclue de l’entraînement. Choisis un autre pack ou une autre catégorie.

stats-title = Statistiques · { $name }
stats-games-title = 🎡 Parties
stats-games =
  { $games ->
    [one] { $games } partie
   *[other] { $games } parties
  }, { $wins ->
    [one] **{ $wins }** victoire
   *[other] **{ $wins }** victoires
  }
  { $solves ->
    [one] { $solves } énigme résolue
   *[other] { $solves } énigmes résolues
  }
  {"**"}{ $winnings } $** en tout, record à { $bestGame } $
stats-no-games = Aucune pour l’instant. Essaie `/wheel start`.
stats-dailies-title = 📅 Énigmes du jour
stats-dailies =
  { $played ->
    [one] { $played } jouée
   *[other] { $played } jouées
  }, { $won ->
    [one] **{ $won }** résolue
   *[other] **{ $won }** résolues
  }
  Série : **{ $streak ->
    [one] { $streak } jour
   *[other] { $streak } jours
  }**, record à { $bestStreak }
stats-no-dailies = Aucune pour l’instant. Essaie `/wheel daily`.

leaders-title = Classement · { $span ->
    [week] Cette semaine
    [month] Ce mois-ci
   *[all] Depuis le début
  }
leaders-winnings = 💰 Gains
leaders-winnings-score = { $score } $
leaders-winnings-empty = Personne pour l’instant. Lance `/wheel start` à plusieurs.
leaders-streaks = 🔥 Séries quotidiennes
leaders-streaks-score = { $score ->
    [one] { $score } jour
   *[other] { $score } jours
  }
leaders-streaks-empty = Personne pour l’instant. Essaie `/wheel daily`.
leaders-nobody-else = Personne d’autre.
leaders-footer = { $page ->
    [0] Seuls
   *[other] Page { $page } · Seuls
  } comptent les gains sur les énigmes du bot, dans les parties à deux personnes ou plus
button-previous-page = Précédente
button-next-page = Suivante

leader-remove-question = Retirer <@{ $user }> de tous les classements de ce serveur ? Ses statistiques et sa série restent, et ses prochains gains compteront. C’est irréversible.
button-remove-leader = Retirer
leader-removed = <@{ $user }> ne figure plus dans les classements.
leaders-reset-question = Vider les classements de ce serveur : celui de la semaine, celui du mois et le général ? Les membres gardent leurs statistiques et leurs séries. C’est irréversible.
button-reset-leaders = Vider
leaders-reset = Les classements sont vides.

forget-question = Cela efface tes statistiques, tes séries, ton entraînement et tes places aux classements **sur tous les serveurs**, te reprend tout rôle d’honneur et te retire des parties en cours. C’est irréversible.
button-forget = Effacer mes données
forgotten = C’est fait. Le bot ne conserve rien sur toi tant que tu ne rejoues pas.

settings-title = Paramètres
settings-saved = Paramètres enregistrés
settings-footer = Modifie-les avec les options de /wheel-admin settings
setting-language = Langue : **{ $language }**
setting-pace = Rythme : **{ $pace ->
    [relaxed] tranquille
    [brisk] soutenu
   *[normal] normal
  }**
setting-daily-pack = Source de l’énigme du jour : **{ $pack }**
setting-champion-role = Rôle d’honneur : <@&{ $role }>
setting-champion-none = Rôle d’honneur : **aucun**
setting-daily-waits = L’énigme d’aujourd’hui ne change pas si quelqu’un l’a déjà ouverte.
setting-turn = Durée d’un tour : **{ $seconds } secondes**
setting-time-zone = Fuseau horaire : **{ $zone }**
setting-pictures-on = Images : **activées**
setting-pictures-off = Images : **désactivées**
setting-default-pack = Pack par défaut : **{ $pack }**
setting-starter-role = Qui peut lancer une partie : <@&{ $role }> et la modération
setting-starter-everyone = Qui peut lancer une partie : **tout le monde**
setting-own-phrases-on = Phrases des membres : **autorisées**
setting-own-phrases-off = Phrases des membres : **désactivées**
zone-question = « { $name } » peut désigner plusieurs fuseaux horaires. Quel est le tien ? S’il n’y est pas, indique une ville dans `time-zone`.
menu-zone = Choisis un fuseau horaire
suggest-daily-post = 💡 Fais revenir tout le monde chaque jour : `/wheel-admin schedule daily` publie les résultats de la veille et l’énigme du jour dans le salon de ton choix.
refusal-no-time-zone = « { $name } » n’est pas un fuseau horaire. Tape une ville, puis choisis dans la liste un fuseau comme Europe/Paris.

command-wheel-daily = Joue l’énigme du jour en privé, et prolonge ta série
command-wheel-practice = Entraîne-toi en privé, une énigme après l’autre
command-wheel-practice-pack = Un pack de ce serveur, ou la banque
command-wheel-practice-category = Seulement cette catégorie d’énigmes
command-wheel-stats = Le palmarès de quelqu’un sur ce serveur
command-wheel-stats-user = De qui (par défaut, le tien)
command-wheel-leaderboard = Les meilleurs gains et séries du serveur
command-wheel-leaderboard-period = Par défaut, cette semaine
choice-period-week = cette semaine
choice-period-month = ce mois-ci
choice-period-all = depuis le début
command-wheel-forget = Efface tout ce que le bot conserve sur toi
command-wheel-admin = Paramètres, rendez-vous et packs d’énigmes du serveur
command-wheel-admin-settings = Affiche ou modifie les paramètres du serveur
command-wheel-admin-settings-turn-seconds = La durée d’un tour des prochaines parties (45 par défaut)
command-wheel-admin-settings-time-zone = Le fuseau du changement de jour (UTC par défaut)
command-wheel-admin-settings-pictures = Les tableaux en images, sinon en texte
command-wheel-admin-settings-default-pack = D’où viennent les énigmes (bank par défaut)
command-wheel-admin-settings-starter-role = Qui peut lancer une partie ; @everyone lève la limite
command-wheel-admin-settings-own-phrases = Autorise les phrases et devinettes des membres
command-wheel-admin-settings-language = La langue des prochaines parties et de l’énigme du jour
command-wheel-admin-settings-pace = Les délais des prochaines parties, sauf le tour (normal par défaut)
choice-pace-relaxed = tranquille : trois fois plus long
choice-pace-normal = normal
choice-pace-brisk = soutenu : un tiers de moins
command-wheel-admin-settings-daily-pack = D’où vient l’énigme du jour (bank par défaut)
command-wheel-admin-settings-champion-role = Remis à qui gagne une soirée ou une fête programmée ; @everyone le désactive
command-wheel-admin-leaderboard = Fais le ménage dans les classements
command-wheel-admin-leaderboard-remove = Retire quelqu’un des classements
command-wheel-admin-leaderboard-remove-member = Qui retirer
command-wheel-admin-leaderboard-reset = Vide les classements pour une nouvelle saison
