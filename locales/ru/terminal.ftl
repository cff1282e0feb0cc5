## The width and the layout

usage-width = /ширина ЧИСЛО|авто
does-width = для узкого окна, например /ширина 40; не меньше 20
usage-layout = /вид простой|обычный
does-layout = простой - для чтения с экрана и брайлевского дисплея
notice-width = { $columns ->
    [none] Теперь ширина зависит от окна, если ваша программа её сообщает.
   *[other] Ширина строки теперь не больше { $columns }.
    }
notice-layout = { $layout ->
    [plain] Включён простой вид: без рамок и столбцов, а после хода - только то, что изменилось. Вся игра целиком: /поле
   *[normal] Включён обычный вид.
    }

## The clock

table-clock = До конца хода: { $seconds } { $seconds ->
    [one] секунда
    [few] секунды
   *[other] секунд
    }.

## The character set. These are ASCII in every language.

charset-offer = Chtoby proverit kodirovku, otvette da: naberite eto slovo RUSSKIMI bukvami i nazhmite Enter.
charset-advice = Esli tekst ne chitaetsya, naberite slovo "da" RUSSKIMI bukvami i nazhmite Enter.

## The mouse

mouse-reset-again = Нажмите СБРОС ещё раз, чтобы начать с нуля.

## To the client of another protocol, on one line

wrong-port-page = Этот порт Wordhall - для telnet. В браузере откройте http://{ $address }/
wrong-port-no-page = Этот порт Wordhall - для telnet и netcat. Веб-страницы здесь нет.
