## The lesson's own words

ask-paste-words = Paste your words, one a line. Then type /done on a line of its own, or /back to give up.
ask-paste-questions = Paste your questions, one a line: the question, a comma or tab, the answer. Then type /done on a line of its own, or /back to give up.
lesson-words = { $total ->
    [0] The lesson now has no words of its own.
    [one] The lesson has one word:
   *[other] The lesson has { $total } words:
    }
lesson-questions = { $total ->
    [0] The lesson now has no questions of its own.
    [one] The lesson has one question:
   *[other] The lesson has { $total } questions:
    }
lesson-more = ...and { $count } more.
lesson-skipped = Line { $line } was skipped, as { $cause }: { $text }
lesson-skipped-more = Lines skipped beside those: { $count }.
lesson-words-next =
    The lesson's words are valid in this class.
    To deal them: /class start erudite deal=lesson
lesson-questions-next = /class clear hides the answers. To ask a question: /class start crossword
skipped-several-words = it is more than one word
skipped-digits = it has digits
skipped-not-a-letter = it has a sign that is not a letter
skipped-wrong-alphabet = its letters are not all English or all Russian
skipped-word-too-long = the word is too long
skipped-blocked = the word is blocked
skipped-broken-character = it has a damaged character
skipped-no-question = it has no question
skipped-no-answer = it has no answer after a comma or a tab
skipped-question-too-long = the question is too long
skipped-split-question = a comma cuts the question in two (put it in double quotes)
skipped-other-language = a further answer is in another language
skipped-too-many-answers = it has too many answers

## How a list was read

lesson-preview = { $total ->
    [0] The list has nothing to use.
    [one] The list has one entry:
   *[other] The list has { $total } entries:
    }
lesson-sheet = The sheet "{ $sheet }" was read.
lesson-shape-meanings = It was read as words with their meanings.
lesson-shape-pairs = It was read as pairs, and pupils write the side shown as the answer. In Spelling, flip=on asks them the other way about.
lesson-shape-questions = It was read as questions with their answers.
lesson-shape-choices = It was read as questions with choices, of which one is right.
lesson-unused = { $count ->
    [one] The column { $columns } is not used.
   *[other] The columns { $columns } are not used.
    }
lesson-usable = Spelling can use { $total }, Erudite and Keyboard Coop { $words }, and Crossword { $questions }.
lesson-too-long = Too long for deal=lesson: { $words }
lesson-misspelling = { $word } is not in the dictionary. Did you mean { $meant }?

## Why a file cannot be read

unreadable-too-large = The file is larger than 16 MiB. Split it into several.
unreadable-document = That is a document, such as .docx or .pdf. Copy its text and paste that, or save it as plain text.
unreadable-binary = The file is neither text nor a workbook. Save it as CSV or as plain text, in UTF-8.
unreadable-unclear-columns = It is not clear which columns hold the words and their clues. Make the first line a header such as: { $header }
