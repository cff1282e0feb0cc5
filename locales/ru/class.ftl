## Ученикам

class-joined = Вы вошли в класс, его ведёт { $teacher }.
notice-class-paused = Пауза. Ходить пока нельзя, часы остановлены.
notice-class-goes = Продолжаем!
notice-class-chat = { $on ->
    [yes] Чат включён: /сказать ТЕКСТ.
   *[no] Чат выключен.
    }
notice-round-started = Начинается раунд { $round }, столов: { $tables }.{ $minutes ->
    [none] { "" }
    [one] { " " }Он продлится { $minutes } минуту.
    [few] { " " }Он продлится { $minutes } минуты.
   *[many] { " " }Он продлится { $minutes } минут.
    }
notice-round-over = Раунд { $round } окончен. Ваше место в общем зачёте: { $place } из { $pupils }. Ждите следующего раунда.
notice-not-admitted = Под этим именем вас не впустили. Введите код класса и попробуйте другое.
notice-left-class = Вы вышли из класса.
notice-class-ended = Занятия в этом классе окончены.
notice-word-sent = Слово { $word } отправлено учителю. А пока играйте дальше.
notice-word-judged = { $accepted ->
    [yes] Слово { $word } теперь засчитывается в этом классе.
   *[no] Слово { $word } в этом классе не засчитывается.
    }
notice-pupil-muted = { $muted ->
    [yes] { $pupil } больше не может писать в чат.
   *[no] { $pupil } снова может писать в чат.
    }
notice-pupil-removed = { $yours ->
    [yes] Учитель удалил вас из класса.
   *[no] { $pupil } больше не в классе. Отменить: /класс вернуть { $pupil }
        Чтобы не впускать под новым именем: /класс закрыть
    }

## Учителю

prompt-teacher = Учитель:
notice-class-opened =
    Класс открыт. Напишите на доске его код: { $class }
    Ученики подключаются, вводят этот код и своё имя.

    Ваш личный код вернёт вас в класс учителем, сегодня или через неделю.
    { $resume_code ->
        [none] Получите его командой /код новый и никому не показывайте.
       *[other] Запишите его и никому не показывайте: { $resume_code }
    }
    Потом уберите его с экрана: /класс очистить. Остальное: /помощь класс.
notice-round-finished = Раунд { $round } окончен. Дальше: /класс начать ИГРА или /класс результаты.
notice-pupil-arrived = { $pupil } в классе. Всего: { $present }.
notice-pupil-knocks = { $pupil } просится обратно. Впустить всех, кто ждёт: /класс впустить.
notice-pupil-renamed = { $pupil } теперь { $name }.
notice-pupil-restored = { $pupil } может вернуться. Если не появится, пусть введёт код класса.
notice-pupil-freed = Имя { $pupil } свободно. Пусть ученик введёт код класса и это имя, а вы введите /класс впустить.
notice-word-requested = { $pupil } предлагает слово: /класс принять { $word } или /класс отклонить { $word }
notice-class-locked = { $locked ->
    [yes] Вход закрыт: новые ученики не войдут. Открыть: /класс открыть.
   *[no] Вход для новых учеников открыт.
    }
notice-paired = { $pupils ->
    [none] В следующем раунде всех рассадит сервер.
   *[other] В следующем раунде играют вместе: { $pupils }.
    }
notice-view-refresh = { $on ->
    [yes] Теперь обзор обновляется сам. Выключить: /класс обзор выкл.
   *[no] Обзор больше не обновляется сам. Чтобы его увидеть, нажмите Enter.
    }
notice-paste-dropped = Во вставленном тексте не нашлось ничего подходящего, урок остался прежним.

view = Код класса { $code }. Учеников здесь: { $present }. Чат { $chat ->
    [yes] включён
   *[no] выключен
    }.{ $locked ->
    [yes] { " " }Вход закрыт.
   *[no] { "" }
    }
view-round = Раунд { $round }: { $title }
view-round-timed = Раунд { $round }: { $title }, до конца { $minutes } { $minutes ->
    [one] минута
    [few] минуты
   *[many] минут
    }
view-round-over = Раунд { $round } окончен: { $title }
view-legend = = доиграли   ? не на связи   ! вне игры   { $running ->
    [yes] Показать стол: /смотреть НОМЕР
   *[no] Показать партию: /повтор НОМЕР
    }
view-here = Здесь: { $list }
view-late = Ждут следующего раунда: { $list }
view-absent = Отсутствуют: { $list }
view-knocking = Просятся обратно (/класс впустить): { $list }
view-proposed = Предложены (/класс принять СЛОВО, /класс отклонить СЛОВО): { $list }
view-next-first = Когда все соберутся: /класс начать эрудит (или клавиатура, кроссворд)
view-next-running = Обновить: Enter. Закончить раунд: /класс стоп. Пауза: /класс пауза.
view-next-paused = Игра приостановлена. Продолжить: /класс дальше.
view-next-round = Дальше: /класс начать ИГРА, /класс таблица или /класс результаты.

standings = Таблица после { $rounds } { $rounds ->
    [one] раунда
   *[other] раундов
    }. За победу 2 балла, за ничью 1.
standings-place = #
standings-name = ученик
standings-points = баллы
standings-games = игры
standings-score = очки
results =
    Скопируйте строки выше в файл results.csv. Или запишите его на сервере:
    wordhall admin export КОД-КЛАССА results.csv
results-empty = Результатов пока нет. Они появятся, когда закончатся партии раунда.
summary-best = Лучшие слова класса:
summary-misspelled = Самые частые ошибки: { $words }
summary-empty = Слов пока нет. Они появятся здесь, когда закончатся партии раунда.

csv-separator = ;
csv-pupil = ученик
csv-round = раунд
csv-game = игра
csv-score = очки
csv-result = итог
csv-words = слова
csv-missed = ошибки
csv-erudite = эрудит
csv-keyboard = клавиатура
csv-crossword = кроссворд
csv-won = победа
csv-tied = ничья
csv-lost = поражение
csv-played = сыграно
csv-left = выход
