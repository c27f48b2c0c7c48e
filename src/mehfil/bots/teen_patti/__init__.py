"""How the built-in bots play Teen Patti."""

from mehfil.bots.playbook import Playbook
from mehfil.bots.teen_patti.simple import steady
from mehfil.bots.teen_patti.standing import scale_for

PLAYBOOK = Playbook(steady=steady, prepare=scale_for)
