## Общее для всех игр

game-skip = { $name } пропускает ход.
game-skip-ends = Если сейчас пропустить ход, игра закончится.
game-waiting = Дождитесь своего хода. Список команд: /помощь
game-watching = Вы смотрите игру. Вернуться в меню: /уйти. Список команд: /помощь
game-away = (не в сети)
game-left = (вне игры)
game-stand-in = (бот)
game-over = Игра окончена.
game-winner = Побеждает { $names }!
game-tie = Ничья! Победу делят { $names }.
game-final-score = Игра окончена. Итоговый счёт: { $points }.
game-prompt-waiting = Ходит { $name }:
game-prompt-word = { $name }, ваше слово:
game-prompt-letter = { $name }, ваша буква:

## Отказы

game-not-your-turn = Сейчас ходит { $name }. Дождитесь своего хода.
game-game-over = Эта игра окончена. Сыграть ещё раз: /снова.
game-not-in-this-game = В этой игре нет такой команды. Список команд: /помощь.
game-no-such-seat = Вы не участвуете в этой игре. Начать свою: /играть.
game-one-letter = Введите одну букву и нажмите Enter.
game-command-meant = { $command ->
    [help] Команды начинаются с косой черты: наберите /помощь.
   *[quit] Команды начинаются с косой черты: /уйти - из игры, /выход - с сервера.
    }
game-slash-missing = Это команда, а команды начинаются с косой черты: { $usage }
game-seat-count = Игроков в этой игре должно быть не меньше { $least } и не больше { $most }.
game-unknown-option = У этой игры нет такой настройки. Есть такие: { $allowed }.
game-bad-choice = Напишите { $others } или { $last }.
game-option-range = Укажите для { $option } число от 1 до { $most } или напишите { $option }={ $none }.

## Текст, который не слово

slip-no-letters = Введите слово и нажмите Enter.
slip-several-words = Введите одно слово, без пробелов.
slip-not-a-letter = "{ $found }" - не буква. Пишите только буквами.
slip-odd-character = Здесь есть лишний знак. Пишите только буквами.
slip-wrong-alphabet = Пишите только { $language ->
    [ru] русскими буквами.
   *[en] английскими буквами, от A до Z.
    }
slip-wrong-layout = Здесь нужны { $language ->
    [ru] русские
   *[en] английские
    } буквы. Может быть, включена не та раскладка? В нужной эти клавиши дают { $meant }.
slip-word-too-long = В слове может быть не больше { $most } букв.
