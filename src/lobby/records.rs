//! Past games and records, all of which come from the store.

use super::Lobby;
use super::line::{COSTLY, Halt, Handled};
use crate::guard::guarded;
use crate::ids::{ConnId, GameId};
use crate::people::{Name, NameKey};
use crate::protocol::{
    Best, Event, FinalScore, GameStats, PageRequest, PastGame, Ranked, Rating, Refusal, Replay,
    Review, Stats, Top,
};
use crate::rules::{Kind, Options};
use crate::session::Past;
use crate::store::{Found, GameRow, HighScore, Query, RatingRow, Tally, Whose};
use crate::words::Language;

const HISTORY_PAGE: usize = 10;
const TURNS_PAGE: usize = 100;
const TOP_PLACES: usize = 10;

impl Lobby {
    fn fetch_costly(&mut self, query: Query) -> Result<Found, Halt> {
        self.lines.current.cost = Some(COSTLY);
        self.fetch(query).cloned()
    }

    pub(super) fn history(&mut self, conn: ConnId, page: usize) -> Handled {
        let request = PageRequest { page, size: HISTORY_PAGE };
        let person = self.named(conn)?.id;
        let query = Query::History { person, skip: request.skipped(), take: request.size };
        if let Found::History { games, total } = self.fetch_costly(query)? {
            let games = games.iter().filter_map(past_game).collect();
            self.out.send(conn, Event::History(request.holding(total, games)));
        }
        Ok(())
    }

    pub(super) fn replay(&mut self, conn: ConnId, game: GameId, page: usize) -> Handled {
        let (game, past) = self.open_past(conn, game)?;
        Err(Halt::ForJob(Box::new(move || {
            let all = past.replay();
            let moves = PageRequest { page, size: TURNS_PAGE }.of(all.len(), all.into_iter(), Some);
            Event::Replay(Box::new(Replay { game, moves }))
        })))
    }

    pub(super) fn review(&mut self, conn: ConnId, game: Option<GameId>, page: usize) -> Handled {
        self.named(conn)?;
        let finished = self.table_at(conn).ok().filter(|table| table.is_over());
        let game = game.or(finished.map(|table| table.id)).ok_or(Refusal::NoFinishedGame)?;
        self.free_to_move(conn)?;
        let (game, past) = self.open_past(conn, game)?;
        Err(Halt::ForJob(Box::new(move || {
            let all = past.review();
            let turns = PageRequest { page, size: TURNS_PAGE }.of(all.len(), all.into_iter(), Some);
            Event::Review(Box::new(Review { game, turns }))
        })))
    }

    /// A finished game, for those who played it and those in the room where it was played.
    fn open_past(&mut self, conn: ConnId, game: GameId) -> Result<(PastGame, Past), Halt> {
        let (id, class) = self.named(conn).map(|person| (person.id, person.class))?;
        self.check_backlog()?;
        let Found::Game(Some((row, steps))) = self.fetch_costly(Query::Game(game))? else {
            return Err(Refusal::NoSuchGame.into());
        };
        if !row.seats.iter().any(|seat| seat.person == Some(id)) {
            if row.class != class {
                Err(Refusal::NoSuchGame)?;
            }
            self.check_own_game_over(id)?;
        }
        let game = past_game(&row).ok_or(Refusal::NoSuchGame)?;
        let names = game.players.iter().map(|player| player.name.clone());
        let open = || Past::open(&row, names, steps, |terms| self.table_words(terms, row.class));
        let past = guarded(open).flatten().ok_or(Refusal::GameBroken)?;
        Ok((game, past))
    }

    pub(super) fn top(&mut self, conn: ConnId, kind: Kind, language: Option<Language>) -> Handled {
        if self.named(conn)?.class.is_some() {
            Err(Refusal::NotForClass)?;
        }
        let language = language.unwrap_or(self.terminal(conn).language);
        let query = Query::Top { kind: kind.name().to_owned(), language, take: TOP_PLACES };
        if let Found::Top { scores, words, mut ratings } = self.fetch_costly(query)? {
            let best = |HighScore { name, points, word, game }| Best {
                name: shown(&name),
                points,
                word,
                game,
            };
            let ranked = |(name, row): &(String, RatingRow)| Ranked {
                name: shown(name),
                rating: row.into(),
            };
            ratings.retain(|_| Options::defaults(kind, 2, false).is_rated());
            let top = Top {
                kind,
                language,
                scores: scores.into_iter().map(best).collect(),
                words: words.into_iter().map(best).collect(),
                ratings: ratings.iter().map(ranked).collect(),
            };
            self.out.send(conn, Event::Top(Box::new(top)));
        }
        Ok(())
    }

    /// One's own, those of someone in the room, or outside classes a name's keeper's.
    pub(super) fn stats(&mut self, conn: ConnId, name: Option<&str>) -> Handled {
        let person = self.named(conn)?;
        let key = NameKey::of(name.unwrap_or(&person.name));
        let whose = match self.room(person.class).names.get(&key) {
            Some(id) => Whose::Id(*id),
            None if person.class.is_none() => Whose::NameKey(key.to_string()),
            None => Err(Refusal::NoSuchPlayer)?,
        };
        let Found::Stats(Some((row, tallies))) = self.fetch_costly(Query::Stats(whose))? else {
            return Err(Refusal::NoSuchPlayer.into());
        };
        let stats = Stats {
            name: shown(&row.name),
            kept: row.kept,
            ratings: row.ratings.iter().map(Rating::from).collect(),
            games: tallies.iter().filter_map(game_stats).collect(),
        };
        self.out.send(conn, Event::Stats(Box::new(stats)));
        Ok(())
    }
}

impl From<&RatingRow> for Rating {
    fn from(row: &RatingRow) -> Self {
        let (rating, deviation) = (row.rating.round() as i64, row.deviation.round() as i64);
        Rating { language: row.language, rating, deviation, games: row.games }
    }
}

fn shown(stored: &str) -> Name {
    if stored.is_empty() { Name::forgotten() } else { Name::trusted(stored) }
}

fn past_game(row: &GameRow) -> Option<PastGame> {
    let players = row.seats.iter();
    Some(PastGame {
        game: row.id,
        kind: Kind::from_name(&row.kind)?,
        language: row.language,
        ended: row.ended,
        players: players
            .map(|seat| FinalScore { name: shown(&seat.name), score: seat.score, won: seat.won })
            .collect(),
    })
}

fn game_stats(tally: &Tally) -> Option<GameStats> {
    Some(GameStats {
        kind: Kind::from_name(&tally.kind)?,
        language: tally.language,
        played: tally.games,
        won: tally.wins,
        best_score: tally.best_score,
        best_word: tally.best_word.map(|(word, _)| word),
    })
}
