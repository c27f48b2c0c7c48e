"""The wire: see docs/protocol.md. The page's types are generated from these."""
