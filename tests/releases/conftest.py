from tests.store.cluster import cluster, postgres

__all__ = ["cluster", "postgres"]
