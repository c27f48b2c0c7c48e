"""A deal that players can check: see docs/fair-deal.md."""
