//! Wordhall, a word-game server for telnet and netcat.
