### French, model-written. The English file’s comments give the context and the limits.

morning-title = ☀️ L’énigme du jour est arrivée
morning-answer = La réponse d’hier était **{ $answer }**.
morning-answer-secret = La réponse d’hier reste secrète, car quelqu’un peut encore finir l’énigme.
morning-solvers = { $solved ->
    [0] Personne n’a trouvé.
    [one] { $solved } personne sur { $played } a trouvé.
   *[other] { $solved } personnes sur { $played } ont trouvé.
  }
morning-streak = { $days ->
    [0] Résous-la pour lancer la série du serveur.
    [one] 🔥 Série du serveur : **{ $days } jour**
   *[other] 🔥 Série du serveur : **{ $days } jours**
  }
morning-best = Les meilleurs scores d’hier
morning-result = **{ $points ->
    [one] { $points } point
   *[other] { $points } points
  }** : { $names }
morning-week-winnings = 💰 Le podium de la semaine dernière
morning-week-streaks = 🔥 Les plus longues séries de la semaine dernière

party-soon-title = 🎉 Place à la fête !
party-soon = Une fête commence ici dans deux minutes. Tout le monde peut jouer : devine la phrase pendant que ses cases se dévoilent.
party-called-off = Ce salon est occupé depuis 15 minutes, la fête de cette semaine est donc annulée.

schedules-title = Rendez-vous
schedules-saved = Rendez-vous enregistré
schedules-none = Rien n’est programmé. Essaie `/wheel-admin schedule daily` ou `/wheel-admin schedule party`.
schedules-footer = Les heures sont celles du fuseau { $zone }. Change-le avec /wheel-admin settings
schedule-daily = Publication quotidienne à { $time }
schedule-party = Fête le { $day } à { $time }
schedule-next = Dans <#{ $channel }>. Prochaine fois : { $when }.
schedule-ping = Avec une mention de <@&{ $role }>.
schedule-pack = Source des énigmes : **{ $pack }**.
schedule-stopped-unplayed = ⏹️ À l’arrêt, car personne n’a joué les { $count } dernières fois dans <#{ $channel }>. Reprogramme ce rendez-vous pour le relancer.
schedule-stopped-gone = ⏹️ À l’arrêt, car son salon n’existe plus. Reprogramme ce rendez-vous pour le relancer.
schedule-stopped-forbidden = ⏹️ À l’arrêt, car le bot ne peut plus publier dans <#{ $channel }>. Autorise-le, puis reprogramme ce rendez-vous.
schedule-stopped-no-pack = ⏹️ À l’arrêt, car son pack a été supprimé. Reprogramme ce rendez-vous pour le relancer.
schedule-removed = Rendez-vous arrêté et supprimé : **{ $schedule }**.
refusal-bad-time = « { $name } » n’est pas une heure claire. Écris-la comme `19:00` ou `7pm`.
refusal-too-many-parties = Un serveur peut avoir { $most } fêtes programmées. Supprimes-en une avec `/wheel-admin schedule stop`.
refusal-no-schedule = « { $name } » ne désigne pas un rendez-vous précis. Choisis dans la liste qui s’affiche quand tu tapes.
refusal-needs-bot = Il faut pour cela le bot lui-même, et ce serveur n’a que ses commandes. [Ajoute le bot]({ $link }), puis réessaie.
refusal-bot-cannot-post = Le bot ne peut pas publier dans <#{ $channel }>. Il lui faut **Voir le salon**, **Envoyer des messages** et **Intégrer des liens** à cet endroit.
refusal-you-cannot-post = Tu ne peux pas publier dans <#{ $channel }>, alors le bot ne le fera pas pour toi.
refusal-cannot-ping = Ce rôle ne peut pas y être mentionné. Autorise tout le monde à le mentionner dans ses paramètres ; sinon, le bot et toi devez avoir la permission **Mentionner @everyone**.
refusal-ping-everyone = Une fête ne mentionne pas @everyone. Crée un rôle pour les personnes intéressées, ou retire `ping`.

champion-needs = Pour remettre <@&{ $role }>, le bot a besoin de **Gérer les rôles** ([ce lien l’ajoute]({ $link })), et son propre rôle doit être placé au-dessus.
refusal-champion-gone = Ce rôle n’existe plus.
refusal-champion-managed = <@&{ $role }> appartient à une application ou à Discord, donc personne ne peut le remettre. Choisis-en un autre.
refusal-champion-powerful = <@&{ $role }> permet de modérer ou de gérer, et ne peut donc pas se gagner au jeu. Choisis un rôle sans ces permissions.
refusal-champion-outranked = Pour choisir le rôle d’honneur, il te faut **Gérer les rôles**, et un rôle au-dessus de <@&{ $role }>.
champion-failed-gone = ⚠️ Le rôle d’honneur a été supprimé. Qui gère le serveur peut en choisir un autre dans `/wheel-admin settings`.
champion-failed-managed = ⚠️ <@&{ $role }> n’a pas été remis, car il appartient à une application ou à Discord.
champion-failed-powerful = ⚠️ <@&{ $role }> n’a pas été remis, car il permet désormais de modérer ou de gérer.
champion-failed-outranked = ⚠️ <@&{ $role }> n’a pas été remis, car la personne qui l’a choisi ne peut plus le donner. Qui gère le serveur peut le choisir de nouveau dans `/wheel-admin settings`.
champion-failed-forbidden = ⚠️ <@&{ $role }> n’a pas pu être transmis. Le bot a besoin de **Gérer les rôles**, et son propre rôle doit être placé au-dessus.
champion-failed-two-factor = ⚠️ <@&{ $role }> n’a pas pu être transmis. Ce serveur exige la double authentification, que le compte propriétaire du bot n’a pas activée.
champion-failed-left = ⚠️ Une personne gagnante a quitté le serveur, et n’a donc pas reçu <@&{ $role }>.
champion-failed-unreachable = ⚠️ <@&{ $role }> n’a pas pu être transmis, car Discord n’a pas répondu.

command-wheel-admin-schedule = Ce que le bot publie de lui-même
command-wheel-admin-schedule-daily = Publie chaque jour les résultats de la veille et l’énigme du jour
command-wheel-admin-schedule-daily-channel = Où publier
command-wheel-admin-schedule-daily-time = À l’heure du serveur, par exemple 09:00
command-wheel-admin-schedule-party = Annonce et lance une fête chaque semaine
command-wheel-admin-schedule-party-channel = Où jouer
command-wheel-admin-schedule-party-day = Le jour de la semaine
command-wheel-admin-schedule-party-time = À l’heure du serveur, par exemple 19:00
command-wheel-admin-schedule-party-ping = Un rôle à mentionner deux minutes avant
command-wheel-admin-schedule-party-pack = Un pack de ce serveur, ou la banque
command-wheel-admin-schedule-list = Affiche les rendez-vous, et la cause de tout arrêt
command-wheel-admin-schedule-stop = Arrête et supprime un rendez-vous
command-wheel-admin-schedule-stop-which = Choisis dans la liste
