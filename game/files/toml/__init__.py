"""Reading TOML as people type it, into typed values."""
