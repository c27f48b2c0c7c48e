"""The shipped nginx configuration, in front of two nodes on loopback."""

from contextlib import contextmanager

from tests.nginx import nginx
from tests.room import Server, free_port


@contextmanager
def behind_nginx(nodes, folder):
    """Gives a `Server` whose port is the proxy's."""
    front = Server(folder, db=nodes[0].db)
    front.port = free_port()
    addresses = {f"node{n}:7777": f"127.0.0.1:{node.port}" for n, node in enumerate(nodes, 1)}
    addresses["listen 80"] = f"listen 127.0.0.1:{front.port}"
    with nginx(folder, "nginx-nodes.conf", front.port, addresses):
        try:
            yield front
        finally:
            for player in front.players:
                player.close()
