## The width and the layout

usage-width = /width COLUMNS|auto
does-width = fit a narrow window, as in /width 40; 20 at least
usage-layout = /layout plain|normal
does-layout = plain suits a screen reader or braille
notice-width = { $columns ->
    [none] The width now follows your window, if your client reports it.
   *[other] Lines now fit in { $columns } columns.
    }
notice-layout = { $layout ->
    [plain] The layout is now plain: no frames or columns, and after a move only what changed. /board tells the whole game.
   *[normal] The layout is now normal.
    }

## The clock

table-clock = Time left for this turn: { $seconds } { $seconds ->
    [one] second
   *[other] seconds
    }.

## The character set. These are ASCII in every language.

charset-offer = To check that Russian shows properly, answer da: type that word in Russian letters and press Enter.
charset-advice = If Russian letters look wrong, type the word "da" in Russian letters and press Enter.

## The mouse

mouse-reset-again = Click RESET once more to start again from zero.

## To the client of another protocol, on one line

wrong-port-page = This port of Wordhall is for telnet. In a browser, open http://{ $address }/
wrong-port-no-page = This port of Wordhall is for telnet and netcat. There is no web page here.
