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
