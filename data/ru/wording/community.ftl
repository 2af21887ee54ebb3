### Russian. Model-written; the English file gives the context and the limits.

daily-heading = Загадка дня · { $date }
daily-private = Только тебе. Вернуть: `/wheel daily`
daily-solved = 🏆 Отгадано!
daily-lost = Сегодня не вышло
daily-next = Следующая загадка — { $when }.
daily-next-ready = Новая загадка уже ждёт.
daily-score = Очки: { $points }/{ $most }{ $streak ->
    [0] { "" }
    [one] { " " }· 🔥 { $streak } день подряд
    [few] { " " }· 🔥 { $streak } дня подряд
    [many] { " " }· 🔥 { $streak } дней подряд
   *[other] { " " }· 🔥 { $streak } дня подряд
  }
button-share = Поделиться
button-keep-playing = Играть ещё
button-play-daily = Загадка дня
share-solved = **{ $name }**: загадка отгадана!
share-lost = **{ $name }**: загадка не поддалась.
refusal-daily-over = Эта загадка дня уже закрыта. `/wheel daily` покажет последнюю.
refusal-typed-too-late = Эта загадка дня уже закрыта, ход не засчитан. `/wheel daily` откроет сегодняшнюю. Если ход был для игры в канале, введи его ещё раз.

practice-heading = Тренировка
practice-heading-pack = Тренировка · { $pack }
practice-prompt = Называй буквы, потом жми **Отгадать**. Промах стоит очко.
practice-solved = 🏆 Отгадано!
practice-lost = Не вышло. Эта загадка ещё вернётся.
practice-skipped = ⏭️ Прошлый ответ: **{ $answer }**.
practice-again = 🔁 В тот раз эта загадка не поддалась.
button-next-puzzle = Дальше
refusal-practice-over = Эта загадка уже закрыта. `/wheel practice` покажет последнюю.
refusal-only-the-daily = Там нет ничего, кроме загадки дня. Выбери другой набор или тему.

stats-title = Статистика: { $name }
stats-games-title = 🎡 Игры
stats-games =
  { $games ->
    [one] { $games } игра
    [few] { $games } игры
    [many] { $games } игр
   *[other] { $games } игры
  }, побед: **{ $wins }**
  Отгадано загадок: { $solves }
  Всего **{ $winnings } $**, рекорд — { $bestGame } $
stats-no-games = Пока ни одной. Попробуй `/wheel start`.
stats-dailies-title = 📅 Загадки дня
stats-dailies =
  Сыграно: { $played }, отгадано: **{ $won }**
  Серия: **{ $streak ->
    [one] { $streak } день
    [few] { $streak } дня
    [many] { $streak } дней
   *[other] { $streak } дня
  }**, рекорд — { $bestStreak }
stats-no-dailies = Пока ни одной. Попробуй `/wheel daily`.

leaders-title = Рейтинг · { $span ->
    [week] Эта неделя
    [month] Этот месяц
   *[all] Всё время
  }
leaders-winnings = 💰 Выигрыши
leaders-winnings-score = { $score } $
leaders-winnings-empty = Пока никого. Сыграй с друзьями: `/wheel start`.
leaders-streaks = 🔥 Серии в загадке дня
leaders-streaks-score = { $score ->
    [one] { $score } день
    [few] { $score } дня
    [many] { $score } дней
   *[other] { $score } дня
  }
leaders-streaks-empty = Пока никого. Попробуй `/wheel daily`.
leaders-nobody-else = Больше никого.
leaders-footer = { $page ->
    [0] В зачёт
   *[other] Страница { $page } · В зачёт
  } идут выигрыши на загадках из банка, если играли хотя бы двое
button-previous-page = Назад
button-next-page = Дальше

leader-remove-question = Убрать <@{ $user }> из рейтингов сервера за все периоды? Личная статистика и серия сохранятся, новые выигрыши пойдут в зачёт. Отменить это нельзя.
button-remove-leader = Убрать
leader-removed = <@{ $user }> больше не значится в рейтингах.
leaders-reset-question = Очистить рейтинги сервера за неделю, месяц и всё время? Личная статистика и серии участников сохранятся. Отменить это нельзя.
button-reset-leaders = Очистить
leaders-reset = Рейтинги очищены.

forget-question = Бот сотрёт твою статистику, серии, тренировки и места в рейтингах **на всех серверах**, снимет чемпионские роли и выведет тебя из текущих игр. Отменить это нельзя.
button-forget = Стереть мои данные
forgotten = Готово. Бот ничего о тебе не хранит, пока ты не сыграешь снова.

settings-title = Настройки
settings-saved = Настройки сохранены
settings-footer = Изменить их можно параметрами команды /wheel-admin settings
setting-language = Язык: **{ $language }**
setting-pace = Темп: **{ $pace ->
    [relaxed] спокойный
    [brisk] быстрый
   *[normal] обычный
  }**
setting-daily-pack = Набор для загадки дня: **{ $pack }**
setting-champion-role = Чемпионская роль: <@&{ $role }>
setting-champion-none = Чемпионская роль: **нет**
setting-daily-waits = Если сегодняшнюю загадку дня уже открывали, она не изменится.
setting-turn = Время на ход: **{ $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
    [many] { $seconds } секунд
   *[other] { $seconds } секунды
  }**
setting-time-zone = Часовой пояс: **{ $zone }**
setting-pictures-on = Картинки: **включены**
setting-pictures-off = Картинки: **выключены**
setting-default-pack = Набор по умолчанию: **{ $pack }**
setting-starter-role = Начинать игры могут: <@&{ $role }> и модераторы
setting-starter-everyone = Начинать игры могут: **все**
setting-own-phrases-on = Фразы участников: **разрешены**
setting-own-phrases-off = Фразы участников: **запрещены**
zone-question = «{ $name }» может означать разные часовые пояса. Какой твой? Если его здесь нет, укажи город в `time-zone`.
menu-zone = Выбери часовой пояс
suggest-daily-post = 💡 Чтобы все заходили каждый день: `/wheel-admin schedule daily` публикует вчерашние итоги и новую загадку в выбранном канале.
refusal-no-time-zone = «{ $name }» — не часовой пояс. Введи город латиницей и выбери пояс из списка, например Europe/Moscow.

command-wheel-daily = Отгадать загадку дня и продлить свою серию
command-wheel-practice = Личная тренировка: загадка за загадкой
command-wheel-practice-pack = Набор этого сервера или банк (bank)
command-wheel-practice-category = Загадки только на эту тему
command-wheel-stats = Успехи участника на этом сервере
command-wheel-stats-user = Чьи (по умолчанию твои)
command-wheel-leaderboard = Лучшие выигрыши и серии на сервере
command-wheel-leaderboard-period = По умолчанию эта неделя
choice-period-week = эта неделя
choice-period-month = этот месяц
choice-period-all = всё время
command-wheel-forget = Стереть всё, что бот хранит о тебе
command-wheel-admin = Настройки, расписание и наборы загадок этого сервера
command-wheel-admin-settings = Посмотреть или изменить настройки сервера
command-wheel-admin-settings-turn-seconds = Секунд на ход в новых играх (по умолчанию 45)
command-wheel-admin-settings-time-zone = Часовой пояс (по умолчанию UTC)
command-wheel-admin-settings-pictures = Показывать табло картинкой, а не текстом
command-wheel-admin-settings-default-pack = Откуда брать загадки (по умолчанию bank)
command-wheel-admin-settings-starter-role = Кто может начинать игры; @everyone — все
command-wheel-admin-settings-own-phrases = Разрешить участникам свои загадки и шифровки
command-wheel-admin-settings-language = Язык новых игр и загадки дня
command-wheel-admin-settings-pace = Темп всех таймеров новых игр, кроме хода (по умолчанию обычный)
choice-pace-relaxed = спокойный: втрое дольше
choice-pace-normal = обычный
choice-pace-brisk = быстрый: на треть короче
command-wheel-admin-settings-daily-pack = Откуда брать загадку дня (по умолчанию bank)
command-wheel-admin-settings-champion-role = Для победителей игровых вечеров и вечеринок по расписанию; @everyone отключает
command-wheel-admin-leaderboard = Навести порядок в рейтингах сервера
command-wheel-admin-leaderboard-remove = Убрать участника из рейтингов
command-wheel-admin-leaderboard-remove-member = Кого убрать
command-wheel-admin-leaderboard-reset = Очистить рейтинги к новому сезону
