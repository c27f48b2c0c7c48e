"""How the built-in bots play Turkish poker."""

from mehfil.bots.playbook import Playbook
from mehfil.bots.turkish.simple import scale_for, steady

PLAYBOOK = Playbook(steady=steady, prepare=scale_for)
