"""PettingZoo environments. The names below are public: see docs/kit.md."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "mehfil.kit.env needs PettingZoo: install mehfil with its env extra, as mehfil[env]",
        name="pettingzoo",
    )

from mehfil.kit.env.aec import make_env
from mehfil.kit.env.moves import move_names, to_action
from mehfil.kit.env.observation import observe

__all__ = ["make_env", "move_names", "observe", "to_action"]
