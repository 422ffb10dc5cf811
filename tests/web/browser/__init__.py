"""A package, so that its browser closes before any async test runs."""
