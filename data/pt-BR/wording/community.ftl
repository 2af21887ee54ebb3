### Brazilian Portuguese, model-written. The English file’s comments give the context and the limits.

daily-heading = Enigma do dia · { $date }
daily-private = Só você vê isto. Se fechar, `/wheel daily` traz de volta.
daily-solved = 🏆 Resolvido!
daily-lost = Hoje não deu
daily-next = O próximo enigma chega { $when }.
daily-next-ready = Tem enigma novo esperando.
daily-score = { $streak ->
    [0] { $points }/{ $most } pontos
    [one] { $points }/{ $most } pontos · 🔥 sequência de { $streak } dia
   *[other] { $points }/{ $most } pontos · 🔥 { $streak } dias seguidos
  }
button-share = Compartilhar
button-keep-playing = Jogar mais
button-play-daily = Jogar o de hoje
share-solved = **{ $name }** resolveu.
share-lost = **{ $name }** empacou.
refusal-daily-over = Esse enigma do dia já acabou. `/wheel daily` mostra o seu mais recente.
refusal-typed-too-late = Esse enigma do dia já acabou, então a jogada não valeu. `/wheel daily` abre o de hoje. Se era para o jogo deste canal, digite de novo.

practice-heading = Treino
practice-heading-pack = Treino · { $pack }
practice-prompt = Peça letras e aperte **Resolver**. Cada erro custa um ponto.
practice-solved = 🏆 Resolvido!
practice-lost = Não foi desta vez. Ele ainda volta.
practice-skipped = ⏭️ O anterior era **{ $answer }**.
practice-again = 🔁 Este já escapou de você antes.
button-next-puzzle = Próximo
refusal-practice-over = Esse enigma já acabou. `/wheel practice` mostra o seu mais recente.
refusal-only-the-daily = Aí só há o enigma do dia, que não entra no treino. Escolha outro pacote ou outra categoria.

stats-title = Estatísticas de { $name }
stats-games-title = 🎡 Jogos
stats-games =
  { $games ->
    [0] { $games } jogos
    [one] { $games } jogo
   *[other] { $games } jogos
  }, { $wins ->
    [0] **{ $wins }** vitórias
    [one] **{ $wins }** vitória
   *[other] **{ $wins }** vitórias
  }
  { $solves ->
    [0] { $solves } enigmas resolvidos
    [one] { $solves } enigma resolvido
   *[other] { $solves } enigmas resolvidos
  }
  {"**"}US$ { $winnings }** no total; recorde: US$ { $bestGame }
stats-no-games = Nenhum ainda. Experimente `/wheel start`.
stats-dailies-title = 📅 Enigmas do dia
stats-dailies =
  { $played ->
    [0] { $played } jogados
    [one] { $played } jogado
   *[other] { $played } jogados
  }, { $won ->
    [0] **{ $won }** resolvidos
    [one] **{ $won }** resolvido
   *[other] **{ $won }** resolvidos
  }
  Sequência: **{ $streak ->
    [0] { $streak } dias
    [one] { $streak } dia
   *[other] { $streak } dias
  }**; recorde: { $bestStreak }
stats-no-dailies = Nenhum ainda. Experimente `/wheel daily`.

leaders-title = Ranking · { $span ->
    [week] Esta semana
    [month] Este mês
   *[all] Geral
  }
leaders-winnings = 💰 Prêmios
leaders-winnings-score = US$ { $score }
leaders-winnings-empty = Ninguém ainda. Chame alguém e jogue `/wheel start`.
leaders-streaks = 🔥 Sequências diárias
leaders-streaks-score = { $score ->
    [0] { $score } dias
    [one] { $score } dia
   *[other] { $score } dias
  }
leaders-streaks-empty = Ninguém ainda. Experimente `/wheel daily`.
leaders-nobody-else = Mais ninguém.
leaders-footer = { $page ->
    [0] Valem
   *[other] Página { $page } · Valem
  } os prêmios ganhos com enigmas do bot, em jogos de duas pessoas ou mais
button-previous-page = Anterior
button-next-page = Próxima

leader-remove-question = Tirar <@{ $user }> de todos os rankings deste servidor? As estatísticas e a sequência dessa pessoa ficam, e o que ela ganhar daqui em diante conta. Não dá para desfazer.
button-remove-leader = Tirar
leader-removed = <@{ $user }> saiu dos rankings.
leaders-reset-question = Zerar os rankings deste servidor: o da semana, o do mês e o geral? As estatísticas e sequências de cada pessoa ficam. Não dá para desfazer.
button-reset-leaders = Zerar
leaders-reset = Os rankings foram zerados.

forget-question = Isto apaga suas estatísticas, sequências, treinos e posições nos rankings **em todos os servidores**, retira qualquer cargo de honra e tira você dos jogos em andamento. Não dá para desfazer.
button-forget = Apagar meus dados
forgotten = Pronto. O bot não guarda nada sobre você até você jogar de novo.

settings-title = Configurações
settings-saved = Configurações salvas
settings-footer = Para mudar, use as opções de /wheel-admin settings
setting-language = Idioma: **{ $language }**
setting-pace = Ritmo: **{ $pace ->
    [relaxed] tranquilo
    [brisk] acelerado
   *[normal] normal
  }**
setting-daily-pack = Origem do enigma do dia: **{ $pack }**
setting-champion-role = Cargo de honra: <@&{ $role }>
setting-champion-none = Cargo de honra: **nenhum**
setting-daily-waits = O enigma de hoje não muda se alguém já tiver aberto.
setting-turn = Tempo por jogada: **{ $seconds } segundos**
setting-time-zone = Fuso horário: **{ $zone }**
setting-pictures-on = Imagens: **ativadas**
setting-pictures-off = Imagens: **desativadas**
setting-default-pack = Pacote padrão: **{ $pack }**
setting-starter-role = Quem pode começar jogos: <@&{ $role }> e a moderação
setting-starter-everyone = Quem pode começar jogos: **todo mundo**
setting-own-phrases-on = Frases dos membros: **permitidas**
setting-own-phrases-off = Frases dos membros: **desativadas**
zone-question = “{ $name }” pode ser mais de um fuso horário. Qual é o seu? Se não estiver aqui, informe uma cidade em `time-zone`.
menu-zone = Escolha um fuso horário
suggest-daily-post = 💡 Faça a galera voltar todo dia: `/wheel-admin schedule daily` publica os resultados de ontem e o enigma de hoje no canal que você escolher.
refusal-no-time-zone = “{ $name }” não é um fuso horário. Digite uma cidade e escolha um fuso da lista, como America/Bahia.

command-wheel-daily = Jogue o enigma do dia, só para você, e mantenha a sequência
command-wheel-practice = Treine em particular, um enigma atrás do outro
command-wheel-practice-pack = Um pacote deste servidor, ou o banco
command-wheel-practice-category = Só enigmas desta categoria
command-wheel-stats = O histórico de alguém neste servidor
command-wheel-stats-user = De quem (padrão: o seu)
command-wheel-leaderboard = Os maiores prêmios e sequências do servidor
command-wheel-leaderboard-period = Padrão: esta semana
choice-period-week = esta semana
choice-period-month = este mês
choice-period-all = geral
command-wheel-forget = Apague tudo o que o bot guarda sobre você
command-wheel-admin = Configurações, agenda e pacotes de enigmas do servidor
command-wheel-admin-settings = Veja ou mude as configurações do servidor
command-wheel-admin-settings-turn-seconds = Quanto dura cada jogada nos novos jogos (padrão 45)
command-wheel-admin-settings-time-zone = O fuso da virada do dia (padrão UTC)
command-wheel-admin-settings-pictures = Painéis em imagem; senão, em texto
command-wheel-admin-settings-default-pack = De onde vêm os enigmas (padrão: bank)
command-wheel-admin-settings-starter-role = Quem pode começar jogos; @everyone libera geral
command-wheel-admin-settings-own-phrases = Deixe os membros proporem frases e charadas
command-wheel-admin-settings-language = O idioma dos novos jogos e do enigma do dia
command-wheel-admin-settings-pace = Os tempos dos novos jogos, menos o da jogada (padrão: normal)
choice-pace-relaxed = tranquilo: o triplo do tempo
choice-pace-normal = normal
choice-pace-brisk = acelerado: um terço a menos
command-wheel-admin-settings-daily-pack = De onde vem o enigma do dia (padrão: bank)
command-wheel-admin-settings-champion-role = Vai para quem vencer cada noite de jogos ou festa agendada; @everyone desativa
command-wheel-admin-leaderboard = Arrume os rankings do servidor
command-wheel-admin-leaderboard-remove = Tire alguém dos rankings
command-wheel-admin-leaderboard-remove-member = Quem tirar
command-wheel-admin-leaderboard-reset = Zere os rankings para uma nova temporada
