//! Tests that start the real binary and talk to it over loopback. They are one
//! program, so that they share a harness and are linked once.

// Clippy exempts `#[test]` functions, but not their helpers.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod admin;
mod class;
mod clients;
mod crashes;
mod database;
mod harness;
mod serving;
#[cfg(target_os = "linux")]
mod systemd;
