//! What clients can say and what they are told, as types. `protocol.md`
//! describes the same for the writers of clients.

mod class;
mod command;
mod commands;
mod event;
mod lobby;
mod notice;
mod operator;
mod paging;
mod parse;
mod records;
mod refusal;
mod state;
mod terminal;
#[cfg(test)]
mod tests;

pub use class::*;
pub use command::{ClassCommand, Command, GameCommand, GameOrder, Material, Setting, Teach, Topic};
pub use commands::{COMMANDS, Spec, Where};
pub use event::{Ask, Audience, Event, Farewell, Moved, Place};
pub use lobby::*;
pub use notice::Notice;
pub use operator::{Caller, Report, Request, Status};
pub use paging::{Leaf, Paged};
pub use parse::{parse, parse_bare, switch};
pub use records::*;
pub use refusal::{Problem, Refusal};
pub use state::{Motion, SeatState, State, StateFor};
pub use terminal::{Mode, Terminal, Wire};
