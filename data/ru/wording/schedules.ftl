### Russian. Model-written; the English file gives the context and the limits.

morning-title = ☀️ Загадка дня готова
morning-answer = Вчерашний ответ: **{ $answer }**.
morning-answer-secret = Вчерашний ответ пока в секрете: кто-то ещё может доиграть.
morning-solvers = { $solved ->
    [0] Никто не отгадал.
   *[other] Верных ответов: { $solved } из { $played }.
  }
morning-streak = { $days ->
    [0] Отгадай её и начни серию этого сервера.
    [one] 🔥 Серия сервера: **{ $days } день**
    [few] 🔥 Серия сервера: **{ $days } дня**
    [many] 🔥 Серия сервера: **{ $days } дней**
   *[other] 🔥 Серия сервера: **{ $days } дня**
  }
morning-best = Лучшие за вчера
morning-result = **{ $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
  }**: { $names }
morning-week-winnings = 💰 Победители прошлой недели
morning-week-streaks = 🔥 Лучшие серии прошлой недели

party-soon-title = 🎉 Время вечеринки!
party-soon = Через две минуты здесь начнётся вечеринка. Играют все: отгадывай фразу, пока открываются клетки.
party-called-off = Канал был занят 15 минут, поэтому на этой неделе вечеринка отменяется.

schedules-title = Расписание
schedules-saved = Расписание сохранено
schedules-none = Ничего не запланировано. Попробуй `/wheel-admin schedule daily` или `/wheel-admin schedule party`.
schedules-footer = Время указано по поясу { $zone }. Изменить его: /wheel-admin settings
schedule-daily = Загадка дня в { $time }
schedule-party = Вечеринка: { $day }, { $time }
schedule-next = В канале <#{ $channel }>, следующий раз: { $when }.
schedule-ping = С упоминанием <@&{ $role }>.
schedule-pack = Загадки из набора **{ $pack }**.
schedule-stopped-unplayed = ⏹️ Остановлено: в <#{ $channel }> никто не играл { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раза
  } подряд. Чтобы возобновить, настрой заново.
schedule-stopped-gone = ⏹️ Остановлено: канала больше нет. Чтобы возобновить, настрой заново.
schedule-stopped-forbidden = ⏹️ Остановлено: бот больше не может писать в <#{ $channel }>. Разреши ему это и настрой заново.
schedule-stopped-no-pack = ⏹️ Остановлено: набор удалён. Чтобы возобновить, настрой заново.
schedule-removed = Убрано из расписания: **{ $schedule }**.
refusal-bad-time = «{ $name }» — непонятное время. Напиши так: `19:00`.
refusal-too-many-parties = В расписании сервера может быть не больше { $most ->
    [one] { $most } вечеринки
    [few] { $most } вечеринок
    [many] { $most } вечеринок
   *[other] { $most } вечеринок
  }. Убери одну: `/wheel-admin schedule stop`.
refusal-no-schedule = Непонятно, какой пункт расписания — «{ $name }». Начни вводить название и выбери из списка.
refusal-needs-bot = Для этого на сервере нужен сам бот, а здесь только его команды. [Добавь бота]({ $link }) и попробуй снова.
refusal-bot-cannot-post = Бот не может писать в <#{ $channel }>. Ему там нужны права **Просматривать каналы**, **Отправлять сообщения** и **Встраивать ссылки**.
refusal-you-cannot-post = Тебе нельзя писать в <#{ $channel }>, поэтому и бот не станет делать это за тебя.
refusal-cannot-ping = Там эту роль упомянуть нельзя. Разреши в её настройках упоминать её всем, иначе и тебе, и боту нужно право **упоминать все роли**.
refusal-ping-everyone = Вечеринка не упоминает @everyone. Создай роль для тех, кто хочет о ней знать, или убери `ping`.

champion-needs = Чтобы выдавать <@&{ $role }>, боту нужно право **Управлять ролями** ([выдать по ссылке]({ $link })), а его собственная роль должна стоять выше этой.
refusal-champion-gone = Этой роли больше нет.
refusal-champion-managed = Роль <@&{ $role }> принадлежит приложению или Discord, выдавать её нельзя. Выбери другую.
refusal-champion-powerful = Роль <@&{ $role }> даёт права модерации или управления, разыгрывать её нельзя. Выбери роль без таких прав.
refusal-champion-outranked = Чтобы задать чемпионскую роль, нужны право **Управлять ролями** и роль выше <@&{ $role }>.
champion-failed-gone = ⚠️ Чемпионская роль удалена. Администрация может выбрать другую в `/wheel-admin settings`.
champion-failed-managed = ⚠️ Роль <@&{ $role }> не выдана: она принадлежит приложению или Discord.
champion-failed-powerful = ⚠️ Роль <@&{ $role }> не выдана: теперь она даёт права модерации или управления.
champion-failed-outranked = ⚠️ Роль <@&{ $role }> не выдана: тот, кто её настроил, больше не вправе её выдавать. Администрация может задать её заново в `/wheel-admin settings`.
champion-failed-forbidden = ⚠️ Не удалось передать роль <@&{ $role }>. Боту нужно право **Управлять ролями**, а его собственная роль должна стоять выше этой.
champion-failed-two-factor = ⚠️ Не удалось передать роль <@&{ $role }>. Сервер требует двухфакторную аутентификацию, а у владельца бота она не включена.
champion-failed-left = ⚠️ Кого-то из победителей уже нет на сервере, поэтому роль <@&{ $role }> досталась не всем.
champion-failed-unreachable = ⚠️ Не удалось передать роль <@&{ $role }>: Discord не ответил.

command-wheel-admin-schedule = Что бот публикует сам
command-wheel-admin-schedule-daily = Каждый день публиковать вчерашние итоги и загадку дня
command-wheel-admin-schedule-daily-channel = Где публиковать
command-wheel-admin-schedule-daily-time = По времени сервера, например 09:00
command-wheel-admin-schedule-party = Раз в неделю объявлять и начинать вечеринку
command-wheel-admin-schedule-party-channel = Где играть
command-wheel-admin-schedule-party-day = День недели
command-wheel-admin-schedule-party-time = По времени сервера, например 19:00
command-wheel-admin-schedule-party-ping = Какую роль упомянуть за две минуты до начала
command-wheel-admin-schedule-party-pack = Набор этого сервера или банк (bank)
command-wheel-admin-schedule-list = Посмотреть расписание и причины остановок
command-wheel-admin-schedule-stop = Убрать пункт из расписания
command-wheel-admin-schedule-stop-which = Выбери из списка
