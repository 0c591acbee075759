fn main() {
    escalafon::start_app();
}
