## To pupils

class-joined = You have joined the class of { $teacher }.
notice-class-paused = The class is paused. Moves and clocks have stopped.
notice-class-goes = The class goes on!
notice-class-chat = { $on ->
    [yes] Chat is on: /say TEXT.
   *[no] Chat is off.
    }
notice-round-started = Round { $round } begins, at { $tables } { $tables ->
    [one] table
   *[other] tables
    }.{ $minutes ->
    [none] { "" }
    [1] { " " }It lasts one minute.
   *[other] { " " }It lasts { $minutes } minutes.
    }
notice-round-over = Round { $round } is over. Your place so far: { $place } of { $pupils }. Wait for the next round.
notice-not-admitted = You were not let in under that name. Type the class code to try another.
notice-left-class = You have left the class.
notice-class-ended = The class has ended.
notice-word-sent = { $word } has gone to your teacher. Play on meanwhile.
notice-word-judged = { $accepted ->
    [yes] { $word } is now a word in this class.
   *[no] { $word } does not count in this class.
    }
notice-pupil-muted = { $muted ->
    [yes] { $pupil } is muted.
   *[no] { $pupil } is no longer muted.
    }
notice-pupil-removed = { $yours ->
    [yes] The teacher has removed you from the class.
   *[no] { $pupil } is removed. To undo that: /class restore { $pupil }
        To stop them joining under a new name: /class lock
    }

## To the teacher

prompt-teacher = Teacher:
notice-class-opened =
    Your class is open. Write its code on the board: { $class }
    Pupils connect, then type that code and their name.

    Your own code brings you back as the teacher, today or next week.
    { $resume_code ->
        [none] Get it with /code new, and keep it secret.
       *[other] Write it down now, and keep it secret: { $resume_code }
    }
    Then type /class clear to get it off the screen. /help class lists the rest.
notice-round-finished = Round { $round } is over. Next: /class start GAME, or /class results.
notice-pupil-arrived = { $pupil } is here. That makes { $present }.
notice-pupil-knocks = { $pupil } asks to come back. /class admit lets in all who wait.
notice-pupil-renamed = { $pupil } is now called { $name }.
notice-pupil-restored = { $pupil } is allowed back. If they don't appear, have them type the class code.
notice-pupil-freed = Nobody is connected as { $pupil } now. Have them type the class code and that name, then type /class admit.
notice-word-requested = { $pupil } proposes { $word }: /class accept { $word } or /class reject { $word }
notice-class-locked = { $locked ->
    [yes] The class is locked: no new pupils can join. /class unlock opens it.
   *[no] The class is open to new pupils.
    }
notice-paired = { $pupils ->
    [none] The next round is paired by the server alone.
   *[other] Together in the next round: { $pupils }.
    }
notice-view-refresh = { $on ->
    [yes] The view now redraws itself when it changes. /class view off stops that.
   *[no] The view no longer redraws itself. Press Enter to see it.
    }
notice-paste-dropped = Nothing in that paste could be used, so the lesson is as it was.

view = Class code { $code }. Pupils here: { $present }. Chat is { $chat ->
    [yes] on
   *[no] off
    }.{ $locked ->
    [yes] { " " }Locked.
   *[no] { "" }
    }
view-round = Round { $round }: { $title }
view-round-timed = Round { $round }: { $title }, { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
    } left
view-round-over = Round { $round } is over: { $title }
view-legend = = finished   ? away   ! left   { $running ->
    [yes] /watch NUMBER shows a table
   *[no] /replay NUMBER shows a game
    }
view-here = Here: { $list }
view-late = For the next round: { $list }
view-absent = Absent: { $list }
view-knocking = Asking to come back (/class admit): { $list }
view-proposed = Proposed (/class accept WORD, /class reject WORD): { $list }
view-next-first = When all are here: /class start erudite (or keyboard, or crossword)
view-next-running = Enter shows this again. /class stop ends the round, /class pause holds it.
view-next-paused = The class is paused. /class go carries on.
view-next-round = Next: /class start GAME, /class standings or /class results.

standings = Standings after { $rounds } { $rounds ->
    [one] round
   *[other] rounds
    }. A win is 2 points, and a tie 1.
standings-place = #
standings-name = pupil
standings-points = points
standings-games = games
standings-score = score
results =
    Copy the lines above into a file named results.csv, or have it written
    on the server: wordhall admin export CLASS-CODE results.csv
results-empty = No results yet. They appear here as the games of a round finish.
summary-best = The class's best words:
summary-misspelled = Most often misspelled: { $words }
summary-empty = No words yet. They appear here as the games of a round finish.

csv-separator = ,
csv-pupil = pupil
csv-round = round
csv-game = game
csv-score = score
csv-result = result
csv-words = words
csv-missed = missed
csv-erudite = erudite
csv-keyboard = keyboard
csv-crossword = crossword
csv-won = won
csv-tied = tied
csv-lost = lost
csv-played = played
csv-left = left
