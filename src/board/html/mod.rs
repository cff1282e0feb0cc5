//! Events as HTML for the page in `web/`, and the page's own files.

mod assets;

pub use assets::{Asset, asset, invitation};

use maud::html;

use super::Page;
use crate::protocol::Event;
use crate::words::Language;

/// Appends one message, which holds no line break.
pub fn event(event: &Event, language: Language, out: &mut String) {
    let mut text = String::new();
    super::text(event, &mut Page::new(&mut text, language, false), false);
    out.push_str(&html! { pre { (text) } }.0.replace('\n', "&#10;"));
}
