//! Wordhall, a word-game server for telnet and netcat.

mod board;
mod codec;
mod config;
mod ids;
mod store;
mod words;
