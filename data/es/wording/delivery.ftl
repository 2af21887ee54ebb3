### Spanish, model-written. The English file’s comments give the context and the limits.

move-noted = Anotado. Tu jugada está en el tablero.
bot-lacks = Aquí al bot le { $count ->
    [one] falta el permiso
   *[other] faltan los permisos
  } { $permissions }; avisa al equipo de moderación. Puedes jugar igual: si el tablero se queda quieto, pulsa cualquiera de sus botones.

lacks-view-channel = Ver canal
lacks-send-messages = Enviar mensajes
lacks-embed-links = Insertar enlaces

board-is-private = Solo tú ves este tablero, porque aquí no tienes el permiso **Usar aplicaciones externas**. Para jugar en grupo, pide al equipo de moderación que añada el bot al servidor.
refusal-uploads-limited = Discord limitó la subida de archivos en este servidor, así que no se pudo enviar el archivo.
refusal-board-stood-still = El tablero se había quedado quieto, pero ya está al día. Pulsa su botón otra vez para responder.
