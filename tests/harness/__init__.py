"""Real servers, browsers and light clients, shared by the tests and the benchmarks."""
