fn main() {
    escalafon::start_worker();
}
