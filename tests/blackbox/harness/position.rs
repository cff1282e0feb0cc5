//! Compares games across a restart.

use serde_json::Value;

/// A state without what depends on the moment or on who reads it.
pub fn position(state: &Value) -> Value {
    let mut state = state.clone();
    for field in ["clock", "paused", "you"] {
        state[field].take();
    }
    for player in state["players"].as_array_mut().unwrap() {
        player["away"].take();
    }
    state
}
