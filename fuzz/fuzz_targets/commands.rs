#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| wordhall::fuzzing::commands(data));
