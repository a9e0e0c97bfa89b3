"""`python -m regression_lesson`, for when the command is not on the PATH."""

import sys

from regression_lesson.cli import main

sys.exit(main())
