//! The enums that stand for any game, and only pass each call on to it.

/// Takes `Name in module` for each game, in the order of the menu. The module
/// has a type `Name` that implements `Rules`, and a type `GameRefusal`.
macro_rules! games {
    ($($game:ident in $module:ident,)*) => {
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, serde::Deserialize,
        )]
        #[serde(rename_all = "lowercase")]
        pub enum Kind { $($game,)* }

        /// The options that belong to a game, and not to its table.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Options { $($game($module::Options),)* }

        /// How a game began. With its facts, this is the whole game.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Setup { $($game($module::Setup),)* }

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Game { $($game($module::$game),)* }

        /// One accepted step of a game. Its JSON form is stored for good.
        /// `Nothing` is an accepted action that changed nothing.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Fact { Nothing, $($game($module::Fact),)* }

        /// What happened, and why it scored what it did.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(tag = "move", rename_all = "lowercase")]
        pub enum Outcome { Silent, $(#[serde(untagged)] $game($module::Outcome),)* }

        /// All that a player or a watcher may see.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(untagged)]
        pub enum View { $($game($module::View),)* }

        /// A refusal that only one game has.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(untagged)]
        pub enum GameRefusal { $($game($module::GameRefusal),)* }

        $(impl From<$module::GameRefusal> for Refusal {
            fn from(refusal: $module::GameRefusal) -> Self {
                Refusal::GameRefusal(GameRefusal::$game(refusal))
            }
        })*

        impl Kind {
            pub const ALL: [Kind; [$(Kind::$game),*].len()] = [$(Kind::$game),*];

            fn names(self) -> &'static [&'static str] {
                match self { $(Kind::$game => $module::$game::NAMES,)* }
            }

            fn shares_score(self) -> bool {
                match self { $(Kind::$game => $module::$game::SHARES_SCORE,)* }
            }

            fn max_turns(self) -> u32 {
                match self { $(Kind::$game => $module::$game::MAX_TURNS,)* }
            }

            /// Whether a hint changes the game, as [`Action::Hint`].
            pub fn hint_is_a_move(self) -> bool {
                match self { $(Kind::$game => $module::$game::HINT_IS_A_MOVE,)* }
            }

            pub fn seats(self) -> RangeInclusive<usize> {
                match self { $(Kind::$game => $module::$game::SEATS,)* }
            }

            pub fn verbs(self) -> &'static [Verb] {
                match self { $(Kind::$game => $module::$game::VERBS,)* }
            }

            pub fn option_names(self) -> &'static [&'static str] {
                match self { $(Kind::$game => <$module::Options as options::Settings>::NAMES,)* }
            }
        }

        impl Options {
            /// In a class round, the defaults let no pupil spoil the game.
            pub fn defaults(kind: Kind, seats: usize, class_round: bool) -> Options {
                match kind {
                    $(Kind::$game => Options::$game(options::Settings::defaults(seats, class_round)),)*
                }
            }

            pub fn kind(&self) -> Kind {
                match self { $(Options::$game(_) => Kind::$game,)* }
            }

            /// Sets one of [`Kind::option_names`], or says what it allows.
            pub fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
                match self { $(Options::$game(own) => options::set(own, name, value),)* }
            }

            /// Every option, as [`Options::set`] reads it.
            pub fn listed(&self) -> Vec<(&'static str, String)> {
                match self { $(Options::$game(own) => options::listed(own),)* }
            }

            /// False where scores can't be compared with those of the classic game.
            pub fn counts_for_records(&self) -> bool {
                match self { $(Options::$game(own) => options::Settings::counts_for_records(own),)* }
            }

            fn record_variant(&self) -> Option<&'static str> {
                match self { $(Options::$game(own) => options::Settings::record_variant(own),)* }
            }

            pub fn is_rated(&self) -> bool {
                match self { $(Options::$game(own) => options::Settings::is_rated(own),)* }
            }

            /// Refuses what only a class round may ask for.
            pub fn check_outside_round(&self) -> Result<(), Refusal> {
                match self { $(Options::$game(own) => options::Settings::check_outside_round(own),)* }
            }

            /// Replaces what only a class round may ask for.
            pub fn leave_round(&mut self) {
                match self { $(Options::$game(own) => options::Settings::leave_round(own),)* }
            }

            /// Whether the deal is made to fit the lesson's words.
            pub fn deals_lesson(&self) -> bool {
                match self { $(Options::$game(own) => options::Settings::deals_lesson(own),)* }
            }

            /// `Some` for a game that practises a list.
            pub fn study(&self) -> Option<StudyOptions> {
                match self { $(Options::$game(own) => options::Settings::study(own),)* }
            }

            /// What the game practises when it is given no list.
            pub fn built_in_study(&self, language: Language, seed: u64) -> Study {
                match self {
                    $(Options::$game(own) => options::Settings::built_in_study(own, language, seed),)*
                }
            }

            /// An entry of a [`Study`] as the game will ask and mark it.
            pub fn entry_as_asked(&self, entry: &Entry) -> Entry {
                match self { $(Options::$game(own) => options::Settings::entry_as_asked(own, entry),)* }
            }

            fn setup(&self, deal: &Deal) -> Result<Setup, Refusal> {
                match self {
                    $(Options::$game(own) => $module::$game::setup(own, deal).map(Setup::$game),)*
                }
            }
        }

        impl Setup {
            /// A stable hash of the question, in a game that has one.
            pub fn topic(&self) -> Option<u32> {
                match self { $(Setup::$game(setup) => $module::$game::topic(setup),)* }
            }

            /// The question that the game asks, as the entry that it came from.
            pub fn asked(&self) -> Vec<Entry> {
                match self { $(Setup::$game(setup) => $module::$game::asked(setup),)* }
            }

            /// The name of the list, in a game that practises one.
            pub fn list_name(&self) -> Option<&str> {
                match self { $(Setup::$game(setup) => $module::$game::list_name(setup),)* }
            }
        }

        impl Game {
            pub fn new(setup: &Setup) -> Game {
                match setup { $(Setup::$game(setup) => Game::$game(Rules::new(setup)),)* }
            }

            fn kind(&self) -> Kind {
                match self { $(Game::$game(_) => Kind::$game,)* }
            }

            fn decide_running(
                &self,
                seat: Seat,
                action: &Action,
                lexicon: &Lexicon,
                seed: u64,
            ) -> Result<Fact, Refusal> {
                let fact = match self {
                    $(Game::$game(game) => game.decide(seat, action, lexicon, seed)?.map(Fact::$game),)*
                };
                Ok(fact.unwrap_or(Fact::Nothing))
            }

            fn apply_running(&mut self, seat: Seat, fact: &Fact) -> Outcome {
                let outcome = match (self, fact) {
                    $((Game::$game(game), Fact::$game(fact)) => game.apply(seat, fact).map(Outcome::$game),)*
                    _ => None,
                };
                outcome.unwrap_or(Outcome::Silent)
            }

            /// Whether a seat has played its last turn, though the game goes on.
            pub fn is_done(&self, seat: Seat) -> bool {
                match self { $(Game::$game(game) => game.is_done(seat),)* }
            }

            /// Whether play waits for [`Game::deal`].
            pub fn needs_dealing(&self) -> bool {
                match self { $(Game::$game(game) => game.needs_dealing(),)* }
            }

            /// Does the slow work that is due. `seed` is always that of the
            /// game's [`Deal`], and the fact is applied for seat 0.
            pub fn deal(&self, lexicon: &Lexicon, seed: u64) -> Fact {
                let fact = match self {
                    $(Game::$game(game) => game.deal(lexicon, seed).map(Fact::$game),)*
                };
                fact.unwrap_or(Fact::Nothing)
            }

            fn end(&mut self) {
                match self { $(Game::$game(game) => game.end(),)* }
            }

            /// `None` once the game is over.
            pub fn turn(&self) -> Option<Seat> {
                match self { $(Game::$game(game) => game.turn(),)* }
            }

            /// Grows whenever a turn begins, even for the same seat.
            pub fn turns(&self) -> u32 {
                match self { $(Game::$game(game) => game.turns(),)* }
            }

            fn seats(&self) -> usize {
                match self { $(Game::$game(game) => game.seats(),)* }
            }

            pub fn score(&self, seat: Seat) -> i64 {
                match self { $(Game::$game(game) => game.score(seat),)* }
            }

            fn contenders(&self) -> Seats {
                match self { $(Game::$game(game) => game.contenders(),)* }
            }

            /// Whether this line, if it is a command's name, should be refused as
            /// one, since as a move it could only cost points.
            pub fn may_be_command(&self, seat: Seat, line: &str) -> bool {
                match self { $(Game::$game(game) => game.may_be_command(seat, line),)* }
            }

            /// Changes whenever a step within a turn restarts the turn's clock.
            pub fn clock_restarts(&self) -> u32 {
                match self { $(Game::$game(game) => game.clock_restarts(),)* }
            }

            /// The answer to the game's question. No view has it while the game runs.
            pub fn answer(&self) -> Option<Word> {
                match self { $(Game::$game(game) => game.answer(),)* }
            }

            /// The marked answers in order, without the first `from` of them.
            pub fn marks(&self, from: usize) -> Vec<Marked> {
                match self { $(Game::$game(game) => game.marks(from),)* }
            }

            /// `Some` for a game that practises a list.
            pub fn progress(&self) -> Option<StudyProgress> {
                match self { $(Game::$game(game) => game.progress(),)* }
            }

            pub fn view(&self) -> View {
                match self { $(Game::$game(game) => View::$game(game.view()),)* }
            }
        }

        impl Outcome {
            /// The word that was played, unless it is blocked.
            pub fn word(&self) -> Option<Played> {
                match self {
                    Outcome::Silent => None,
                    $(Outcome::$game(outcome) => $module::$game::played(outcome),)*
                }
            }
        }

        impl View {
            /// Whether the letters so far lead to no word, in a game that can
            /// tell. This is a hint, and only for those who may take them.
            pub fn is_dead_end(&self) -> Option<bool> {
                match self { $(View::$game(view) => $module::$game::is_dead_end(view),)* }
            }

            /// A map of what the game knows of one player, beside the score.
            pub fn player_fields(&self, seat: Seat) -> impl Serialize {
                #[derive(Serialize)]
                #[serde(untagged)]
                enum Fields<$($game,)*> { $($game($game),)* }

                match self {
                    $(View::$game(view) => Fields::$game($module::$game::player_fields(view, seat)),)*
                }
            }
        }
    };
}
pub(super) use games;
