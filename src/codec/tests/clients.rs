//! The byte sequences of real clients, from `tests/data/clients.tsv`.

use super::*;

fn hex(text: &str) -> Vec<u8> {
    let byte = |pair| u8::from_str_radix(pair, 16).unwrap();
    text.split_whitespace().map(byte).collect()
}

/// Feeds the packets, and returns the lines and the answers other than DO BINARY.
fn converse(client: &str, packets: &[&[u8]]) -> (Vec<Frame>, Vec<u8>) {
    let mut codec = Codec::new(1024);
    if let Some((_, name)) = client.split_once("set to ") {
        codec.set_charset(Charset::from_name(name).unwrap());
    }
    if client.contains("after DO BINARY") {
        codec.request_binary();
    }
    let mut frames: Vec<_> = packets.iter().flat_map(|p| feed(&mut codec, p)).collect();
    frames.retain(|frame| *frame != Interrupt);
    let mut answer = replies(&mut codec);
    if let Some(at) = answer.windows(DO_BINARY.len()).position(|w| w == DO_BINARY) {
        answer.drain(at..at + DO_BINARY.len());
    }
    (frames, answer)
}

#[test]
fn every_case_reads_the_same_at_every_split() {
    let table = include_str!("../../../tests/data/clients.tsv");
    assert_eq!(table.lines().count(), 25);
    for row in table.lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let [case, client, bytes, lines, answer] = cells.try_into().unwrap();
        let frames = match serde_json::from_str::<Vec<String>>(lines) {
            Ok(lines) => lines.into_iter().map(Frame::Line).collect(),
            Err(_) => vec![Broken],
        };
        let expected = (frames, hex(answer.trim_start_matches("none")));
        let bytes = hex(bytes);
        let singly: Vec<_> = bytes.chunks(1).collect();
        assert_eq!(converse(client, &singly), expected, "{case}, singly");
        for j in 0..=bytes.len() {
            for i in 0..=j {
                let packets = [&bytes[..i], &bytes[i..j], &bytes[j..]];
                assert_eq!(converse(client, &packets), expected, "{case} at {i}, {j}");
            }
        }
    }
}
