mod charsets;
mod clients;
mod editing;
mod limits;
mod modes;
mod options;

use bytes::BytesMut;
use proptest::{prelude::*, test_runner::RngSeed};
use tokio_util::codec::{Decoder, Encoder};

use super::{
    Charset, Codec, Frame,
    Frame::{Broken, CharacterMode, Click, Interrupt, Key, Quit, TooLong},
    TelnetState,
    decode::REPLY_BYTES,
    invariants,
};

const DO_BINARY: &[u8] = b"\xff\xfd\x00\r   \r";

fn line(text: &str) -> Frame {
    Frame::Line(text.into())
}

fn feed(codec: &mut Codec, bytes: impl AsRef<[u8]>) -> Vec<Frame> {
    let mut input = BytesMut::from(bytes.as_ref());
    let frames = std::iter::from_fn(|| codec.decode(&mut input).unwrap()).collect();
    assert!(input.is_empty());
    frames
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Frame> {
    feed(&mut Codec::new(1024), bytes)
}

fn replies(codec: &mut Codec) -> Vec<u8> {
    let mut out = BytesMut::new();
    codec.take_replies(&mut out);
    out.to_vec()
}

fn encode(codec: &mut Codec, text: &str) -> Vec<u8> {
    let mut out = BytesMut::new();
    codec.encode(text, &mut out).unwrap();
    out.to_vec()
}

fn codec_with(set_up: impl FnOnce(&mut Codec)) -> Codec {
    let mut codec = Codec::new(1024);
    set_up(&mut codec);
    codec
}

/// Bytes that mean something to some stage, so that random input reaches every state.
fn piece() -> impl Strategy<Value = Vec<u8>> {
    let meaningful = b"\r|\n|\0|\x03|\x04|\x08|\x15|\x17|\t|/|cat| |\x1b|\x1b[|\x1b[M|\x1b]|\
        \x1b[<0;5;7M|\xff|\xff\xff|\xff\xfa|\xff\xf0|\xff\xf4|\xff\xfd\x06|\xff\xfd\x01|\
        \xff\xfe\x01|\xff\xfd\x03|\xff\xfb\x00|\xd1|\xd0\xb4\xd0\xb0|\xa4\xa0|\xe4\xe0|\
        \xff\xfa\x1f\x00\x28\x00\x18\xff\xf0|\xff\xfe\x03|P4P0|??|da|\
        \xcc\x81|\xe2\x80\xae|twenty letters or so";
    let pieces: Vec<_> = meaningful.split(|&b| b == b'|').map(Vec::from).collect();
    prop_oneof![4 => prop::sample::select(pieces), 1 => any::<u8>().prop_map(|b| vec![b])]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(854),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn splitting_changes_nothing_in_any_charset_or_mode(
        pieces in prop::collection::vec(piece(), 0..60),
        packet in 2..9_usize,
    ) {
        for modes in 0..=u8::MAX {
            invariants::check(modes, packet, &pieces.concat());
        }
    }
}
