//! The numbered menu, which asks its way to a `/play`.

use super::Lobby;
use super::dialogue::Dialogue;
use super::line::Handled;
use crate::bots::Level;
use crate::ids::ConnId;
use crate::protocol::{Ask, Command, GameRequest, Refusal, parse_bare};
use crate::rules::Kind;

#[derive(Clone, Copy)]
pub enum MenuStep {
    Players(Kind),
    Company(Kind, usize),
    Friends(Kind, usize),
}

impl MenuStep {
    pub fn question(self) -> Ask {
        match self {
            MenuStep::Players(kind) => {
                let (least, most) = kind.seats().into_inner();
                Ask::Players { kind, least, most, usual: kind.usual_seats() }
            }
            MenuStep::Company(..) => Ask::Company,
            MenuStep::Friends(_, players) => Ask::Friends { count: players - 1 },
        }
    }
}

impl Lobby {
    /// A bare line in the lobby: a game, a code, or a command without its slash.
    pub(super) fn choose(&mut self, conn: ConnId, text: &str) -> Handled {
        match Kind::from_name(text) {
            Some(kind) if kind.seats().count() > 1 => self.ask_step(conn, MenuStep::Players(kind)),
            Some(kind) => self.ask_step(conn, MenuStep::Company(kind, kind.usual_seats())),
            None if text.starts_with(char::is_numeric) => self.take_code(conn, text),
            None => self.bare_command(conn, text, Refusal::NotOnMenu),
        }
    }

    fn bare_command(&mut self, conn: ConnId, text: &str, otherwise: Refusal) -> Handled {
        match parse_bare(text) {
            // Several words are more likely talk than a mistyped command.
            Command::Unreadable(Refusal::UnknownCommand { nearest })
                if nearest.is_none() || text.contains(' ') =>
            {
                Err(otherwise.into())
            }
            command => self.route(conn, &command),
        }
    }

    fn ask_step(&mut self, conn: ConnId, step: MenuStep) -> Handled {
        self.ask(conn, Dialogue::Menu(step))
    }

    pub(super) fn answer_menu(&mut self, conn: ConnId, step: MenuStep, text: &str) -> Handled {
        let number = |usual| {
            if text.is_empty() { Some(usual) } else { text.parse::<usize>().ok() }
        };
        let request =
            |kind, name: &str, value| GameRequest { kind, options: vec![(name.into(), value)] };
        let (least, most) = match step {
            MenuStep::Players(kind) => match number(kind.usual_seats()) {
                Some(players) if !kind.seats().contains(&players) => kind.seats().into_inner(),
                Some(1) => return self.play(conn, &request(kind, "players", 1.to_string())),
                Some(players) => return self.ask_step(conn, MenuStep::Company(kind, players)),
                None => kind.seats().into_inner(),
            },
            MenuStep::Company(kind, players) => match number(1) {
                Some(1) => return self.play(conn, &request(kind, "players", players.to_string())),
                Some(2) => {
                    let bots = vec![Level::default().name(); players - 1].join(",");
                    return self.play(conn, &request(kind, "bots", bots));
                }
                Some(3) => return self.ask_step(conn, MenuStep::Friends(kind, players)),
                _ => (1, 3),
            },
            MenuStep::Friends(kind, players) => {
                let mut names: Vec<_> = text.split([' ', ',', '\t']).map(str::to_owned).collect();
                names.retain(|name| !name.is_empty());
                // Friends who give no name are numbered after their host.
                let host = self.directory.named(conn)?.name.to_string();
                names.resize(names.len().max(players - 1), host);
                let mut request = request(kind, "here", names.join(","));
                request.options.push(("players".into(), players.to_string()));
                return self.play(conn, &request);
            }
        };
        match text.chars().filter(char::is_ascii_digit).count() {
            4.. => self.take_code(conn, text),
            _ => self.bare_command(conn, text, Refusal::ChooseNumber { least, most }),
        }
    }
}
