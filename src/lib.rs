//! Wordhall, a word-game server for telnet and netcat.

mod board;
mod codec;
mod config;
#[cfg(fuzzing)]
pub mod fuzzing;
mod ids;
mod store;
mod words;
