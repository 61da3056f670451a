"""The figures in docs/benchmarks.md, each measured beside its peer. Run with `make bench`."""
