import sys

from gridrules.cli import main

sys.exit(main())
