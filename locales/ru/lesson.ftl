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
