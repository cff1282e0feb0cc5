//! Rough clients. Each is let loose on a server for several rounds, beside an
//! ordinary game that must not notice, and must leave the server no larger.
//! `--nocapture` shows the memory that was measured.

mod bystanders;
mod bytes;
mod floods;
mod resets;
mod scene;
mod sockets;
mod stalls;
