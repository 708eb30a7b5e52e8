//! Gives libFuzzer's input to the parser that `PARSER` names.

#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER is set"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    rocknroll::parser_tests::check(&PARSER, bytes);
});
