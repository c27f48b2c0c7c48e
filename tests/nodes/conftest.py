import pytest

from tests.store.cluster import cluster, postgres

__all__ = ["cluster", "postgres"]


@pytest.fixture
def nodes(postgres, start_room):
    """Two servers on one database."""
    return [start_room(db=postgres) for _ in range(2)]
