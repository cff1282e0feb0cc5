//! The question, if any, that a connection's next line without a slash answers.

use super::classroom::Paste;
use super::menu::MenuStep;
use crate::people::ClassCode;

pub enum Dialogue {
    Menu(MenuStep),
    /// A class code came before the name.
    NameForClass(ClassCode),
    Paste(Paste),
}
