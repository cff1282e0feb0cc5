## What all games share

game-skip = { $name } skipped the turn.
game-skip-ends = A skip now ends the game.
game-waiting = Wait for your turn. /help
game-watching = You are watching. /leave goes back to the lobby. /help
game-away = (away)
game-left = (left)
game-stand-in = (a bot)
game-over = The game is over.
game-winner = { $names } wins!
game-tie = A tie! The win is shared by { $names }.
game-final-score = The game is over. Final score: { $points }.
game-prompt-waiting = Waiting for { $name }:
game-prompt-word = { $name }, your word:
game-prompt-letter = { $name }, your letter:

## Refusals

game-not-your-turn = It is { $name }'s turn. Wait for yours.
game-game-over = This game is over. Type /again for another.
game-not-in-this-game = This game has no such command. /help lists the ones it has.
game-no-such-seat = You have no seat in this game. /play starts one of your own.
game-one-letter = Type just one letter, then press Enter.
game-command-meant = { $command ->
    [help] Commands start with a slash: type /help.
   *[quit] Commands start with a slash: /leave ends your game, /quit hangs up.
    }
game-slash-missing = That is a command, so it needs its slash: { $usage }
game-seat-count = This game seats at least { $least } and at most { $most }.
game-unknown-option = This game has no such option. Its own are: { $allowed }.
game-bad-choice = Write { $others } or { $last }.
game-option-range = Give { $option } a number from 1 to { $most }, or write { $option }={ $none }.

## Text that is no word

slip-no-letters = Type a word, then press Enter.
slip-several-words = Type one word, without spaces.
slip-not-a-letter = "{ $found }" is not a letter. Use only letters.
slip-odd-character = That has a character that is not a letter. Use only letters.
slip-wrong-alphabet = Use only { $language ->
    [ru] Russian letters.
   *[en] English letters, A to Z.
    }
slip-wrong-layout = This needs { $language ->
    [ru] Russian
   *[en] English
    } letters. Is your keyboard on the wrong layout? On the right one, those keys spell { $meant }.
slip-word-too-long = A word has at most { $most } letters.
