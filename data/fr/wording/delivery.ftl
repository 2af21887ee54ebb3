### French, model-written. The English file’s comments give the context and the limits.

move-noted = C’est noté. Ton coup est au tableau.
bot-lacks = Il manque ici au bot { $count ->
    [one] la permission
   *[other] les permissions
  } { $permissions }, que la modération peut lui donner. Tu peux jouer quand même : si le tableau se fige, appuie sur un de ses boutons.

lacks-view-channel = Voir le salon
lacks-send-messages = Envoyer des messages
lacks-embed-links = Intégrer des liens

board-is-private = Personne d’autre ne voit ce tableau, car tu n’as pas ici la permission **Utiliser des applications externes**. Pour jouer à plusieurs, demande à la modération d’ajouter le bot au serveur.
refusal-uploads-limited = Discord a limité les envois de fichiers sur ce serveur, donc celui-ci n’a pas pu partir.
refusal-board-stood-still = Le tableau s’était figé, mais le revoilà à jour. Appuie de nouveau sur son bouton pour répondre.
