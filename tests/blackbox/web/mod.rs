//! The web port, without a browser. `web/tests` has the page itself.

mod http;
mod limits;
mod socket;
