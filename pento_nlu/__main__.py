"""`python -m pento_nlu` is `pento-nlu`."""

import sys

from pento_nlu.cli import main

sys.exit(main())
