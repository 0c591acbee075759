#![no_main]

use std::panic;
use std::sync::Once;

/// The fuzzer stops at any panic, even one that is caught. The reader of workbooks catches those of
/// calamine and says that the file is damaged, so only they are let through.
fn let_calamine_unwind() {
    let stop = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |place| place.file());
        if !file.contains("/calamine-") {
            stop(panic);
        }
    }));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    static HOOK: Once = Once::new();
    HOOK.call_once(let_calamine_unwind);
    escalafon::fuzz::file(bytes);
});
