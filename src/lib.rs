//! Wordhall, a word-game server for telnet and netcat.

mod board;
mod bots;
mod calendar;
mod class;
mod cli;
mod codec;
mod config;
mod connection;
mod displayable;
#[cfg(fuzzing)]
pub mod fuzzing;
mod guard;
mod hall;
mod ids;
mod library;
mod lobby;
mod people;
mod protocol;
mod records;
mod rules;
mod server;
mod session;
mod spreadsheet;
mod stopwatch;
mod store;
mod words;

pub use cli::run;
