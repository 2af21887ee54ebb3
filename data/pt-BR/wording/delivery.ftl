### Brazilian Portuguese, model-written. The English file’s comments give the context and the limits.

move-noted = Anotado. Sua jogada está no painel.
bot-lacks = Aqui o bot não tem { $count ->
    [0] as permissões
    [one] a permissão
   *[other] as permissões
  } { $permissions }, que a moderação pode dar. Dá para jogar mesmo assim: se o painel travar, aperte qualquer botão dele.

lacks-view-channel = Ver canal
lacks-send-messages = Enviar mensagens
lacks-embed-links = Inserir links

board-is-private = Só você vê este painel, porque aqui você não tem a permissão **Usar aplicativos externos**. Para jogar em grupo, peça à moderação que adicione o bot ao servidor.
refusal-uploads-limited = O Discord limitou os envios de arquivos neste servidor, então não deu para mandar o arquivo.
refusal-board-stood-still = O painel tinha travado, mas já está em dia. Aperte o botão de novo para responder.
