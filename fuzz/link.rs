#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| escalafon::fuzz::link(text));
