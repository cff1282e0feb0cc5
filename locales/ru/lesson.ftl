## Слова урока

ask-paste-words = Вставьте слова, по одному в строке. В конце введите отдельной строкой /готово. Отменить: /назад.
ask-paste-questions = Вставьте вопросы, по одному в строке: вопрос, затем запятая или табуляция, затем ответ. В конце введите отдельной строкой /готово. Отменить: /назад.
lesson-words = { $total ->
    [0] Своих слов у урока теперь нет.
    [one] В уроке { $total } слово:
    [few] В уроке { $total } слова:
   *[many] В уроке { $total } слов:
    }
lesson-questions = { $total ->
    [0] Своих вопросов у урока теперь нет.
    [one] В уроке { $total } вопрос:
    [few] В уроке { $total } вопроса:
   *[many] В уроке { $total } вопросов:
    }
lesson-more = ...и ещё { $count }.
lesson-skipped = Строка { $line } пропущена ({ $cause }): { $text }
lesson-skipped-more = Пропущено ещё строк: { $count }.
lesson-words-next =
    Слова урока засчитываются в этом классе.
    Раздать их: /класс начать эрудит deal=lesson
lesson-questions-next = Скрыть ответы: /класс очистить. Задать вопрос: /класс начать кроссворд
skipped-several-words = больше одного слова
skipped-digits = есть цифры
skipped-not-a-letter = есть посторонний знак
skipped-wrong-alphabet = смешаны алфавиты или есть чужие буквы
skipped-word-too-long = слишком длинное слово
skipped-blocked = запрещённое слово
skipped-broken-character = есть повреждённый символ
skipped-no-question = нет вопроса
skipped-no-answer = нет ответа после запятой или табуляции
skipped-question-too-long = слишком длинный вопрос
skipped-split-question = запятая разрывает вопрос, возьмите его в кавычки
skipped-other-language = дополнительный ответ на другом языке
skipped-too-many-answers = слишком много ответов

## Как прочитан список

lesson-preview = { $total ->
    [0] В списке нет ничего подходящего.
    [one] В списке { $total } запись:
    [few] В списке { $total } записи:
   *[many] В списке { $total } записей:
    }
lesson-sheet = Прочитан лист "{ $sheet }".
lesson-shape-meanings = Список прочитан как слова со значениями.
lesson-shape-pairs = Список прочитан как пары: ученики пишут то, что показано как ответ. Чтобы спрашивать наоборот, добавьте к игре в правописание flip=on.
lesson-shape-questions = Список прочитан как вопросы с ответами.
lesson-shape-choices = Список прочитан как вопросы с вариантами, из которых верен один.
lesson-unused = { $count ->
    [1] Столбец { $columns } не используется.
   *[other] Столбцы { $columns } не используются.
    }
lesson-usable = Подходит для правописания: { $total }, для Эрудита и Клавиатуры: { $words }, для Кроссворда: { $questions }.
lesson-too-long = Слишком длинные для deal=lesson: { $words }
lesson-misspelling = Слова { $word } нет в словаре. Может быть, { $meant }?

## Почему файл не прочитан

unreadable-too-large = Файл больше 16 МиБ. Разделите его на несколько.
unreadable-document = Это документ, например .docx или .pdf. Скопируйте и вставьте его текст или сохраните его как обычный текст.
unreadable-binary = Это не текст и не таблица. Сохраните файл как CSV или как обычный текст в UTF-8.
unreadable-unclear-columns = Непонятно, в каких столбцах слова, а в каких подсказки. Сделайте первой строкой такой заголовок: { $header }
