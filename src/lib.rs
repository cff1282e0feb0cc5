//! Wordhall, a word-game server for telnet and netcat.

mod board;
mod bots;
mod check;
mod codec;
mod config;
#[cfg(fuzzing)]
pub mod fuzzing;
mod ids;
mod rules;
mod shelving;
mod store;
mod words;
