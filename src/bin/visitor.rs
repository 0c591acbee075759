//! Every calculator, and a club's public pages.

fn main() {
    escalafon::start_app();
}
