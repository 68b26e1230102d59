"""Made-up footage, a real graph and loopback servers, for the tests and the benchmarks."""
