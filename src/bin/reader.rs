fn main() {
    escalafon::start_reader();
}
