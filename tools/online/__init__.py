"""Benchmarks of a referee that they start themselves, on the loopback. They need Linux."""
