//! What waits to be sent to one client.

use bytes::{Buf, BytesMut};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// Part of the answer to the client's own line. It may be of any length,
    /// because no further line is read until it has gone.
    Answer,
    /// Chat, which was let in only because there was room, and prompts.
    Spare,
    /// What others caused. Too much of it cuts the client off.
    News,
}

#[derive(Default)]
pub struct Queue {
    bytes: BytesMut,
    /// How many bytes must go before the last answer has.
    answer_ends: usize,
    /// How many of the bytes are not news, at most.
    exempt: usize,
}

impl Queue {
    pub fn unsent(&self) -> &[u8] {
        &self.bytes
    }

    pub fn write(&mut self, claim: Claim, write: impl FnOnce(&mut BytesMut)) {
        let before = self.bytes.len();
        write(&mut self.bytes);
        let added = self.bytes.len() - before;
        if claim != Claim::News {
            self.exempt += added;
        }
        if claim == Claim::Answer && added > 0 {
            self.answer_ends = self.bytes.len();
        }
    }

    pub fn sent(&mut self, count: usize) {
        if count >= self.bytes.len() {
            // An idle connection holds no buffer.
            *self = Queue::default();
        } else {
            self.bytes.advance(count);
            self.answer_ends = self.answer_ends.saturating_sub(count);
            self.exempt = self.exempt.min(self.bytes.len());
        }
    }

    pub fn holds_answer(&self) -> bool {
        self.answer_ends > 0
    }

    /// Chat may fill half of the limit, behind any answer.
    pub fn has_room_for_chat(&self, limit: usize) -> bool {
        limit == 0 || self.bytes.len() - self.answer_ends <= limit / 2
    }

    pub fn overflows(&self, limit: usize) -> bool {
        limit != 0 && self.bytes.len() - self.exempt > limit
    }
}
