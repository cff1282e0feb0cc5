//! What the targets in `fuzz/` call. Each function panics if its input breaks an invariant.

/// The first two bytes choose the modes and the packet size, and a client sends the rest.
pub fn codec(data: &[u8]) {
    if let [modes, packet, bytes @ ..] = data {
        crate::codec::invariants::check(*modes, usize::from(*packet), bytes);
    }
}

/// The bytes are a word list, and then a question set.
pub fn files(data: &[u8]) {
    crate::words::files::invariants::check(data);
}

/// The bytes are lines from one player, who may open a class or a game against a bot.
pub fn commands(data: &[u8]) {
    crate::hall::invariants::check(&String::from_utf8_lossy(data));
}
