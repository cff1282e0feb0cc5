//! What waits to be sent to one client.

use bytes::{Buf, BytesMut};

/// Most pages fit.
const PAGE_BYTES: usize = 1000;

/// How much some output matters to a client that reads slowly, the lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Dropped when the queue is half full. It never cuts the client off.
    Chat,
    /// What others caused. Too much of it cuts the client off.
    News,
    /// Part of the answer to the client's own line. It may be of any length,
    /// because no further line is read until it has gone.
    Answer,
}

/// The bytes that a client has not taken yet. An empty queue holds no buffer.
#[derive(Default)]
pub struct Queue {
    bytes: BytesMut,
    /// How many bytes must go before the last answer has.
    answer_ends: usize,
    /// Upper bounds on how many of the bytes are answer and how many are chat.
    /// Bytes that have been sent are counted as news first.
    answer: usize,
    chat: usize,
}

impl Queue {
    pub fn unsent(&self) -> &[u8] {
        &self.bytes
    }

    /// Takes what `write` appends.
    pub fn write(&mut self, priority: Priority, write: impl FnOnce(&mut BytesMut)) {
        let before = self.bytes.len();
        if before == 0 {
            self.bytes.reserve(PAGE_BYTES);
        }
        write(&mut self.bytes);
        let added = self.bytes.len() - before;
        match priority {
            _ if self.bytes.is_empty() => *self = Queue::default(),
            Priority::Answer if added > 0 => {
                self.answer += added;
                self.answer_ends = self.bytes.len();
            }
            Priority::Chat => self.chat += added,
            Priority::Answer | Priority::News => {}
        }
    }

    pub fn sent(&mut self, count: usize) {
        if count >= self.bytes.len() {
            *self = Queue::default();
        } else {
            self.bytes.advance(count);
            self.answer_ends = self.answer_ends.saturating_sub(count);
            self.answer = self.answer.min(self.answer_ends);
            self.chat = self.chat.min(self.backlog());
        }
    }

    pub fn holds_answer(&self) -> bool {
        self.answer_ends > 0
    }

    pub fn is_all_chat(&self) -> bool {
        self.chat > 0 && self.chat == self.bytes.len()
    }

    /// Chat is dropped once half of the limit is taken.
    pub fn has_room_for_chat(&self, limit: usize) -> bool {
        limit == 0 || self.backlog() <= limit / 2
    }

    pub fn overflows(&self, limit: usize) -> bool {
        limit != 0 && self.backlog() - self.chat > limit
    }

    #[cfg(test)]
    pub fn capacity(&self) -> usize {
        self.bytes.capacity()
    }

    fn backlog(&self) -> usize {
        self.bytes.len() - self.answer
    }
}
