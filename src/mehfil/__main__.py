"""`python -m mehfil`, the same as the `mehfil` command."""

import sys

from mehfil.cli import main

sys.exit(main())
