//! The whole server without sockets, on a clock that the tests turn.

mod class;
mod clock;
mod effects;
mod faults;
mod limits;
mod rig;
mod screens;
